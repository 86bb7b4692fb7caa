## Parts that every page shares

close = Close
cancel = Cancel
undo = Undo
dismiss = Dismiss
tip-dismiss = Dismiss this tip
link-copy = Copy link
link-copied = Link copied.
link-share = Share
copy-refused = The browser would not copy that. Select it and copy it yourself.
