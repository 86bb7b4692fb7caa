## The shelf on the home page

shelf-title = Your games
shelf-empty = Every game is saved as you play, and waits for you here.
shelf-not-read = The browser's storage cannot be read just now, so what is kept there is not shown. Nothing has been deleted.
shelf-import = Import a game
shelf-import-failed = { $file } cannot be imported: { $why }.
shelf-here-already = That game was here already.
shelf-more = Show more ({ $count } left)
shelf-room = Room { $code }
shelf-unreadable = A game that cannot be opened
    .about = It has been kept. Open it to see why.
shelf-kind =
    { $kind ->
        [map] A map
        [island] An island
       *[deck] A deck
    }

## A row's link, and its name for screen readers, which starts with the same word

shelf-return = Return
    .label = Return { $title }
shelf-resume = Resume
    .label = Resume { $title }
shelf-reread = Reread
    .label = Reread { $title }
shelf-review = Review
    .label = Review { $title }
shelf-open = Open
    .label = Open it to see why

## A row's buttons

shelf-export = Export { $title }
shelf-export-unreadable = Export it
shelf-export-failed = That game cannot be exported: { $why }.
shelf-delete = Delete { $title }
shelf-forget = Forget { $title }
shelf-deleted = { $title } is off the shelf.
shelf-forgotten = { $title } is off the shelf. Your seat, and the host's role if it is yours, wait { $days } days under Recently deleted and are then gone for good.

## How far a game has got

shelf-lobby = Not started
shelf-writing = { $filled } of { $spaces } spaces
shelf-escaped =
    { $sentences ->
        [one] Escaped in 1 sentence (par { $par })
       *[other] Escaped in { $sentences } sentences (par { $par })
    }
shelf-perished = Perished at { $filled } of { $spaces } spaces
shelf-stranded =
    { $letters ->
        [0] Round { $round }
        [one] Round { $round }, 1 letter laid
       *[other] Round { $round }, { $letters } letters laid
    }
shelf-rescued =
    { $rounds ->
        [one] Rescued in 1 round
       *[other] Rescued in { $rounds } rounds
    }
shelf-lost = Lost in round { $round }
shelf-moved = Moved to room { $code }
shelf-version = Version { $nth } of { $count }
shelf-unsent = Something is waiting to be sent
shelf-unsaved = Not saved: the browser's storage is blocked or full

shelf-just-now = just now
shelf-minutes-ago =
    { $count ->
        [one] 1 minute ago
       *[other] { $count } minutes ago
    }
shelf-hours-ago =
    { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
shelf-days-ago =
    { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }

## Recently deleted

shelf-recently-deleted = Recently deleted
shelf-days-left =
    { $count ->
        [one] 1 day left
       *[other] { $count } days left
    }
shelf-put-back = Put back { $title }
    .short = Put back
shelf-erase = Erase { $title } now
    .title = Erase it for good?
    .question = { $title } cannot be brought back afterwards.
    .question-room = Your seat in { $title }, and the host's role if it is yours, cannot be brought back afterwards.
    .go-ahead = Erase

## Backing up

shelf-back-up = Back up everything
shelf-back-up-about = A backup holds your games, your records, your creations and your seats in rooms. Anyone who has the file can play as you there.
shelf-restore = Restore
shelf-restore-failed = { $file } cannot be restored: { $why }.
shelf-backed-up = Backed up. The file holds your seats, so keep it to yourself.
shelf-backed-up-unread = This backup is not whole: the browser's storage cannot be read just now. Keep any earlier one, and back up again later.
shelf-not-backed-up = No backup was made: the browser's storage cannot be read just now.
shelf-backed-up-in-part =
    { $count ->
        [one] 1 game could not be read, and is not in the backup.
       *[other] { $count } games could not be read, and are not in the backup.
    } The file holds your seats, so keep it to yourself.
shelf-restored-nothing = Everything in that backup is here already.
shelf-restored =
    Restored { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $creations ->
        [one] 1 creation
       *[other] { $creations } creations
    } and { $seats ->
        [one] 1 seat
       *[other] { $seats } seats
    }. { $skipped ->
        [0] Nothing was overwritten.
        [one] 1 more was left out: it is damaged, or you have another seat in that room.
       *[other] { $skipped } more were left out: they are damaged, or you have other seats in those rooms.
    }
shelf-not-kept = Not kept: { $things }. The browser's storage is blocked or full, so keep the file and restore it again.
shelf-count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
shelf-count-creations =
    { $count ->
        [one] { $count } creation
       *[other] { $count } creations
    }
shelf-count-seats =
    { $count ->
        [one] { $count } seat
       *[other] { $count } seats
    }
shelf-count-records =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }

## In a Safari tab whose storage is not protected

wiping = Safari may erase your games if you stay away for a week.
wiping-install = Back them up. To keep them for good, add Stragglers to your Home Screen or Dock from the Share menu, and restore the backup there.
wiping-last-backup = Last backup: { $when }.
wiping-no-backup = They have not been backed up yet.
