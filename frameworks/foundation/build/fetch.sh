#!/bin/bash
# Usage: fetch.sh NAME
# Prints the path of the tarball that sources.txt calls NAME, once its checksum is right. The tarball is taken from the
# folder $SOURCES if that is set. Otherwise it is downloaded, once, into the user's cache, which every build shares.
set -euo pipefail

read -r _ checksum place < <(grep "^$1 " "$(dirname "$0")/sources.txt")
folder=${SOURCES:-${XDG_CACHE_HOME:-$HOME/.cache}/russet/sources}
file=$folder/${place##*/}

refuse() {
    echo "$file $1. Its SHA-256 must be $checksum. $2" >&2
    exit 1
}

# The machine's own Debian mirrors, through apt's downloader, which knows its proxies. No root is needed.
download() {
    local mirror part=$file.$$
    command -v apt-get >/dev/null || return 1
    mkdir -p "$folder"
    # shellcheck disable=SC2016 # This is apt's variable.
    while read -r mirror; do
        /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" download-file "$mirror$place" "$part" \
            "SHA256:$checksum" >&2 && mv "$part" "$file" && return
        rm -f "$part" "$part.FAILED"
    done < <(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Component: main' | sort -u |
        grep -E '/debian(/|\.list/)$')
    return 1
}

if [[ ! -f $file ]]; then
    [[ -z ${SOURCES:-} ]] || refuse "is missing" "Any Debian mirror has it, as $place."
    download || refuse "could not be downloaded" \
        "Any Debian mirror has it, as $place; put the tarballs in a folder and run make foundation SOURCES=FOLDER."
fi
[[ $(sha256sum <"$file") == "$checksum  -" ]] || refuse "is damaged" "Remove or replace it."
realpath "$file"
