## Why the server says no

failure-bad-upload = That game cannot be moved to a room: { $why }.
failure-storage = The server cannot save just now: { $error }. Nothing played so far is lost.
failure-bad-token = A token is 32 to 128 random characters.
failure-bad-id = A command id is 1 to { $most } printable characters.
failure-already-seated = This device already has a seat here. Open the link on another.
failure-link-used = That seat link has been used already, or has expired. Make a new one, or ask the table to hand you the seat.
failure-move-failed = The server could not make that move. The game is unchanged.
failure-no-room = There is no room { $code }. Check the code, or ask for a new link: rooms are deleted after { $days } days without a move.
failure-unreadable = This room cannot be opened: { $why }. It has been left as it is.
failure-limit-requests = This server's limit of { $limit } requests a minute from one address has been reached.
failure-limit-rooms = This server's limit of { $limit } rooms has been reached.
failure-limit-new-rooms = This server's limit of { $limit } new rooms a minute from one address has been reached.
failure-limit-guesses = This server's limit of { $limit } wrong room codes a minute from one address has been reached.
failure-limit-commands = This server's limit of { $limit } commands in one room has been reached.
failure-limit-watchers = This server's limit of { $limit } connections to one room has been reached.
failure-limit-sockets = This server's limit of { $limit } sockets has been reached.
failure-limit-own-sockets = This server's limit of { $limit } sockets from one address has been reached.
failure-limit-stored = { $what ->
    [uploads] This server's limit of { $limit } MB of uploaded games a day from one address has been reached.
    [chat] This server's limit of { $limit } MB of chat a day from one address has been reached.
   *[play] This server's limit of { $limit } MB of play a day from one address has been reached.
}
failure-limit-open-rooms = This server's limit of { $limit } MB of open rooms for one address has been reached.
failure-limit-own-connections = This server's limit of { $limit } connections to a room for one person has been reached.
failure-limit-room-size = This server's limit of { $limit } KB for one game has been reached.
failure-removed = You were removed. This room is locked, so you cannot come back unless the host unlocks it.
failure-malformed = The request cannot be read: { $why }
failure-cut-short = The request was cut short.
failure-slow = The request took over { $seconds } seconds to arrive.
failure-too-large = The request is over the limit of { $limit } KB.
failure-origin = The socket's Origin is not this site. A proxy must pass the Host header on.
failure-not-a-socket = This address takes a WebSocket: { $why }
failure-watch-first = The first message says which room to watch.
failure-message-too-large = A message is at most { $limit } KB.
failure-message-malformed = The message cannot be read: { $why }
failure-unreachable = The server cannot be reached. Check your connection.
failure-outdated = There is a new version of Stragglers. Reload to carry on.
failure-limit-connections = This server's limit of { $limit } connections for one address has been reached.
failure-limit-receiving = { $whose ->
    [address] This server's limit of { $limit } MB of requests being received for one address has been reached.
   *[server] This server's limit of { $limit } MB of requests being received has been reached.
}
failure-limit-sending = { $whose ->
    [address] This server's limit of { $limit } MB of replies waiting to be read for one address has been reached.
   *[server] This server's limit of { $limit } MB of replies waiting to be read has been reached.
}

## Why the database cannot be used. Each is a clause that follows a colon

store-full = the disk is full
store-failing = the disk cannot be written to, and may be full
store-locked = the database is locked by another program
store-read-only = the database file or its folder is not writable
store-closed = the database has been closed
store-silent = the database is not answering
store-refused = PostgreSQL says: { $message }
store-unreachable = the database cannot be reached ({ $why })
