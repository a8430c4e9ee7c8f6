"""Usage: xcodeproj.py PATH. Writes the project that standard input describes, by calls of `target` and `project`.

A target's identifier is T_ and its name, and that of its product P_ and its name.
"""

import sys
from pathlib import Path

objects = {}
members = {}
targets = []
shared = {}

PRODUCTS = {"framework": "{}.framework", "library.static": "lib{}.a", "bundle.unit-test": "{}.xctest"}


def add(isa, identifier=None, **values):
    identifier = identifier or f"E{len(objects):023X}"
    objects[identifier] = {"isa": isa, **{key: value for key, value in values.items() if value is not None}}
    return identifier


def reference(path, tree="<group>"):
    if path not in members:
        members[path] = add("PBXFileReference", path=path, sourceTree=tree)
    return members[path]


def configurations(settings=None, xcconfig=None, release=None):
    base = xcconfig and reference(xcconfig)
    both = [add("XCBuildConfiguration", name=name, baseConfigurationReference=base, buildSettings=values or {})
            for name, values in [("Release", release), ("Debug", settings)]]
    return add("XCConfigurationList", buildConfigurations=both)


def linked(name):
    """A target of this project; PROJECT:TARGET; or a file, such as libz.tbd."""
    if ":" in name:
        path, name = name.split(":")
        proxy = add("PBXContainerItemProxy", containerPortal=reference(path), remoteGlobalIDString=f"P_{name}")
        return add("PBXReferenceProxy", path=name, remoteRef=proxy, sourceTree="BUILT_PRODUCTS_DIR")
    return reference(name, "SDKROOT" if name.endswith(".tbd") else "<group>") if "." in name else f"P_{name}"


def phase(kind, references, settings=None):
    files = [add("PBXBuildFile", fileRef=file, settings=settings and settings.get(objects[file]["path"]))
             for file in references]
    return add(f"PBX{kind}BuildPhase", files=files)


def target(name, kind="tool", sources=(), headers=(), public=(), resources=(), links=(), needs=(), flags=None,
           script=None, folder=None, exceptions=None, **configuration):
    own_flags = {path: {"COMPILER_FLAGS": text} for path, text in (flags or {}).items()}
    phases = [
        phase("Sources", map(reference, sources), own_flags),
        phase("Headers", map(reference, [*headers, *public]), {path: {"ATTRIBUTES": ["Public"]} for path in public}),
        phase("Resources", map(reference, resources)),
        phase("Frameworks", map(linked, links)),
    ]
    if script:
        phases.append(add("PBXShellScriptBuildPhase", name="Stamp", shellScript=script))
    if folder:
        sets = [add("PBXFileSystemSynchronizedBuildFileExceptionSet", target=f"T_{owner}", **values)
                for owner, values in (exceptions or {}).items()]
        members[folder] = add("PBXFileSystemSynchronizedRootGroup", path=folder, sourceTree="<group>", exceptions=sets)
    product = add("PBXFileReference", f"P_{name}", path=PRODUCTS.get(kind, "{}").format(name),
                  sourceTree="BUILT_PRODUCTS_DIR")
    targets.append(add("PBXNativeTarget", f"T_{name}", name=name, productType=f"com.apple.product-type.{kind}",
                       productReference=product, buildPhases=phases,
                       buildConfigurationList=configurations(**configuration),
                       dependencies=[add("PBXTargetDependency", target=f"T_{other}") for other in needs],
                       fileSystemSynchronizedGroups=folder and [members[folder]]))


def project(**configuration):
    shared.update(configuration)


def written(value):
    if isinstance(value, dict):
        return "{\n" + "".join(f"{written(key)} = {written(item)};\n" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "(\n" + "".join(f"{written(item)},\n" for item in value) + ")"
    is_plain = value.isascii() and value.replace("_", "").isalnum()
    return value if is_plain else '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'


exec(sys.stdin.buffer.read())
root = add("PBXProject", targets=targets, buildConfigurationList=configurations(**shared),
           mainGroup=add("PBXGroup", children=list(members.values()), sourceTree="<group>"))
Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
Path(sys.argv[1], "project.pbxproj").write_text(
    "// !$*UTF8*$!\n" + written({"objects": objects, "rootObject": root}) + "\n", encoding="utf-8")
