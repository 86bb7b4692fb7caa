## The turn timer

timer = Turn timer
    .about = For each decision. When it runs out, typed words that fit are written. Otherwise a bot takes that one decision, and never a draw that could kill.
timer-off = Off
timer-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
timer-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
# For screen readers, on the countdown.
timer-left = { $count ->
    [one] { $count } second left
   *[other] { $count } seconds left
}
timer-resting = Nobody has played for a while, so the timer has stopped. A move or a message starts it again.
timer-moved-for-you = Time ran out, so a bot made that move for you.
timer-wrote-for-you = Time ran out, so what you had typed was written.
log-timer-set = { $count ->
    [one] { $name } set the turn timer to { $count } second.
   *[other] { $name } set the turn timer to { $count } seconds.
}
log-timer-off = { $name } turned the turn timer off.
# It follows the lines that tell of the move.
log-timed-out = Time ran out for { $seat }, so a bot made that move.
log-timed-out-typing = Time ran out for { $seat }, so the words were written as they stood.
refusal-bad-timer = A turn timer is { $least } to { $most } seconds.

## A room in a line, on the home page and as a notification's title. $names is a list: "Bo and Cy"

away-turn = Your turn
away-turn-with = Your turn, with { $names }
away-trade = { $name } offers you a trade
away-nudge = { $name } nudged you: it is your turn
away-waiting = Waiting for { $name }
away-lobby = Not started yet
away-lobby-with = Not started yet, with { $names }
away-over = Finished
away-over-with = Finished, with { $names }
# $room is the name that the host gave the room.
away-game-in-room = { $game }, in { $room }

## The top of a returning player's home page

returning = Welcome back
# Shown for a room until the server has answered, or if it cannot be reached. $names includes the reader's.
returning-room = A room with { $names }
returning-carry-on = Carry on: { $place }
returning-on-device = { $game }, on this device
returning-unread = { $count ->
    [one] { $count } unread message
   *[other] { $count } unread messages
}
returning-unread-many = Over { $count } unread messages
returning-unreachable = The server cannot be reached, so there is no news of your rooms.

## Nudging the player whose turn it is

nudge = Nudge { $name }
    .short = Nudge
nudge-not-looking = { $name } is not looking at the game.
nudge-sent = { $name } is being sent a notification.
nudge-looking = { $name } is looking at the game now.
nudge-unsubscribed = { $name } does not get notifications. Try a message of your own.
failure-nobody-to-nudge = Only a player can nudge, and only the person whose turn it is.
failure-limit-nudges = A player can be nudged only once in { $minutes } minutes.

## What the Notifications switch says under its name

notify-off = When it is your turn, a trade awaits you, or a friend nudges you.
notify-asking = Setting up…
notify-pushing = On, even when Stragglers is closed.
notify-tab-only-server = On, but only while the game's tab stays open: this server sends no push notifications.
notify-tab-only-browser = On, but only while the game's tab stays open: this browser has no push service that can be used.
notify-tab-only-failed = On, but only while the game's tab stays open. { $why }
notify-denied = Blocked in this browser's settings for the site. Allow them there first.
notify-insecure = Not possible here: browsers allow them only over HTTPS.
notify-install = On an iPhone or iPad, install the app first: Share, then Add to Home Screen. Then move your seat into it from “{ menu-people }”.
notify-unsupported = This browser has no notifications.

## Why the server will not keep a subscription

failure-push-off = This server sends no push notifications.
failure-push-service = This server posts only over HTTPS, to the push services on its list, and this browser's is not one of them.
failure-push-keys = The subscription's keys cannot be read.
failure-push-language = This server has no such language.
failure-too-many-rooms = One call may name at most { $most } rooms.
failure-seat-moved = Your seat has moved to another device.
failure-no-such-game = This room has no such game that has ended.
