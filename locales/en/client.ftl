## In a room

server-silent = The server is not answering. Check your connection.
seat-not-kept = This browser cannot keep your seat: its storage is blocked or full. If you close this page, a player will have to hand the seat back to you.
chat-unsent = Waiting to be sent
move-still-waiting = Your last move is still on its way. Wait for it to show.
move-replaced = This move will be made instead, unless your first one has gone through.
move-first-went-through = Your first move had gone through, so this one was not made.
move-expired = Something that you had not sent belonged to an earlier game, so it was left out.
move-refused-in-room = Room { $code } did not take what you sent. { $why }
# $why is a whole sentence.
moves-dropped =
    { $why } { $count ->
        [one] Your next move depended on it, so that was not made either.
       *[other] Your next { $count } moves depended on it, so those were not made either.
    }

## Games on this device

game-not-here = This game is not saved in this browser. Games played on one device stay there; export one to move it.
game-storage-blocked = The browser's storage is blocked, so no saved game can be opened. Allow this site to store data, then reload.
game-unreadable = This game cannot be opened: { $why }. It has been kept, and can be exported from the home page.
game-not-open = This game cannot be opened.
game-parted = This game moved on in another tab. What you played here is kept on the shelf as a game of its own.
creation-untitled =
    { $kind ->
        [map] Untitled map
        [island] Untitled island
       *[deck] Untitled deck
    }

## The names of downloaded files

file-unreadable-game = unreadable game
file-backup = stragglers backup { $date }

## Why a file or a link cannot be used. Each is a clause.

file-over-kilobytes = it is over the limit of { $limit } KB
file-over-megabytes = it is over the limit of { $limit } MB
file-unreadable = the browser cannot read it
storage-unreadable = the browser's storage cannot be read just now
creation-deleted = it has been deleted; put it back from "{ shelf-recently-deleted }" on the home page
packed-old-browser = this browser is too old for such links; use a file instead
packed-broken = it is cut off or damaged; ask for the whole link, or for the file
backup-not-one = it is not a backup made by Stragglers
backup-is-a-game = it is a single game, so use "Import a game"
import-is-a-backup = it is a backup, so use "{ shelf-restore }"
backup-cut-short = it is cut short: the end is missing
backup-garbled = it is garbled at line { $line }, column { $column }
backup-newer = it was made by a newer Stragglers, so update the app
