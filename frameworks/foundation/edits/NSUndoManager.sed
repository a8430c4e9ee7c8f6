#: Source/NSUndoManager.m
# -undoNestedGroup cannot undo a nested group, since closing one merges it into its parent. It is now one action there.
105a - (void)invoke { [self perform]; }\
- (id)target { return nil; }
128a if ([inv isKindOfClass:[PrivateUndoGroup class]]) { if (![(id)inv removeActionsForTarget:target]) [actions removeObjectAtIndex:i]; continue; }
392,398c [p addInvocation:(id)g];
1012a id open = _group, nested = [[open actions] lastObject];\
if ([nested isKindOfClass:[PrivateUndoGroup class]] && !_isUndoing && !_isRedoing) {\
[_undoStack addObject:nested]; [[open actions] removeLastObject]; _group = nil;\
@try { [self undoNestedGroup]; } @finally { _group = open; }\
return; }
642a id earlier = [_undoStack lastObject];
651a if (oldGroup && [_undoStack lastObject] != earlier) { [oldGroup addInvocation:[_undoStack lastObject]]; [_undoStack removeLastObject]; }
# The actions of a target that is going away stay in the groups that are open.
809a for (PrivateUndoGroup *open = _group; open; open = [open parent]) [open removeActionsForTarget:target];
# An empty group is dropped, so that an -undo meant for it takes the group before.
378,385s/\[\[g actions\] count\] > 0/(& || !_isRedoing)/
