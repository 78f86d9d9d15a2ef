## What every game shares.

someone = someone
the-bot = the bot
nameless = A nameless one
seat-tower = the Tower
seat-gm = the GM
turn-now = **up now**
turn-next = next
more = More…
done = Done.
nothing-changed = Nothing was changed.
plain-title = A game of Pagoda
game-opened = **{ $title }**: { $thread }
ask = { $person }, { $question }
ask-bot = The bot plays { $name }.
quit-ask = This takes your character out of the game for good. Are you sure?
end-ask = End this game for everyone? It cannot be taken up again.
seat-back = You have your seat back from the autopilot. The live card shows your choices.
corrected-value = { $name }'s { $what } is now { $value }.
marked = -# This game had: { $marks }.
mark-undone_roll = an undone roll
mark-correction = a GM's correction
mark-autopilot = the autopilot
seed-revealed =
    -# Seed `{ $seed }`
    -# Digest `{ $digest }`
    -# `/game chronicle` gives the story to keep, and `/game record` the dice to check.
record-attached = { $over ->
    [true] The whole game. `pagoda verify` checks its dice and moves.
   *[false] The game so far. `pagoda referee` replays it; its seed stays secret until the end.
}

## Buttons

button-back = Back
button-help = Help
button-orders = Orders
button-join = Join
button-start = Start
button-leave = Leave
button-end = End the game
button-edit = Edit
button-retire = Retire
button-rename = Rename
button-house = { $game ->
    [tower] Play the Tower
   *[other] Be the GM
}
button-again = { $game ->
    [tower] Climb again
   *[other] Fight again
}
button-autopilot = { $on ->
    [true] Take my seat back
   *[false] Hand my seat to the bot
}
button-rule = { $name }: { $on ->
    [true] turn off
   *[false] turn on
}
button-create = Make my own { $game ->
    [tower] fighter
   *[other] shinobi
}
button-ready-made = Take a ready-made { $game ->
    [tower] fighter
   *[other] shinobi
}

## Forms

field-name = Name
field-look = Look
field-drive = Drive
field-ally = Ally
field-rival = Rival
field-technique = Technique
field-reason = Reason
field-narration = The narration
hint-narration = Leave it empty, and I will supply a line.

## Sheets

sheets-heading = **Your { $game ->
    [tower] fighters
   *[other] shinobi
}**
sheets-which = Which { $game ->
    [tower] fighter
   *[other] shinobi
}?
sheets-none = You have no { $game ->
    [tower] fighter
   *[other] shinobi
} here yet.
retire-ask = Retire **{ $name }** for good? Games in progress keep their own copy.
retired = { $name } has retired.

## Lobbies

lobby-seat = **{ $name }** · { $player }
lobby-rule = { $on ->
    [true] **{ $name }: on.**
   *[false] { $name }: off.
} { $about }
lobby-ask = Press **Join** to play. { $host } presses **Start** when everyone is in.
lobby-closed = This lobby closed before its game began.

## Orders and clocks

orders-panel =
    {"**"}Orders for { $names }**
    A standing order answers a small prompt for you, so that nobody waits for it. Only you see this.{ $autopilot ->
        [true] {" "}The bot is playing your seat.
       *[false] {""}
    }
orders-unset = { $topic }: no order yet
orders-offer = -# **Orders** can answer prompts like this one for you, so that nobody has to wait.
clock-paused = **Paused.** No clock runs until someone resumes or moves.
clock-dormant = **Dormant.** Any move wakes the game.
clock-waiting = **Reminder:** this has been waiting since <t:{ $since }:R>.
clock-limit = -# The bot answers this <t:{ $at }:R> if nobody has.

## Notes in the thread

note-sealed = -# The dice are sealed: SHA-256 `{ $commitment }`
note-ended = { $by } ended the game.
note-said = **{ $name }**
note-order-acted = -# { $name }'s standing order acted.
note-autopilot = { $on ->
    [true] { $by } hands { $name } to the autopilot.
   *[false] { $by } takes { $name } back from the autopilot.
}
note-timed-out = Time is up: the bot answers for { $name }.
note-paused = { $by } { $paused ->
    [true] paused the game.
   *[false] resumed the game.
}
note-stalled = The bots have fought for 2,000 steps with no result, so I have paused the game.
note-reworded = -# { $by } corrected a narration.
note-removed-from-lobby = { $by }, as GM, removes a character from the lobby.
note-undone = **Undone:** { $by }'s { $verb ->
    [put] last die
    [mark] last marked box
    [attack] last attack
    [climb] climb to the next floor
    [breakthrough] breakthrough
    [insight] use of Insight
    [ward] ward
    [charge] charge
    [join] late arrival
    [correct] correction
    [look] flashback
    [drive] flashback
   *[other] last move
}, and all that followed it.{ $rolled ->
    [true] {" "}Its dice will be rolled anew, and the game is marked for that.
   *[false] {""}
}
note-undo-refused = { $by } would rather let the move stand.
note-nudged = { $by }, as GM, gives a nudge.
note-moved-for = { $by }, as GM, moves for { $name }.
note-handed = { $by }, as GM, hands { $name } to { $person }.
note-handed-to-bot = { $by }, as GM, hands { $name } to the bot.
note-removed = { $by }, as GM, removes { $name }'s player. { $name } leaves the game as soon as the rules allow.
note-appointed = { $by } makes { $person } the GM.
note-corrected = { $by }, as GM, makes a correction.
note-resumed = { $by } takes the game up again here.

## Trouble

servers-only = I referee games in servers, not in direct messages. Try that in a server's channel.
stale = { $undone ->
    [true] That button belongs to a move that was undone, so it does nothing.
   *[false] Too late: the game has moved on since that button was posted, so nothing was changed.
}
live-card = The live card is at { $link } and `/game status` brings it down.
busy = Too much happened at once, and that was not saved. Please try again.
text-back = Here is what you typed:
fault = Something went wrong on my side, and nothing was changed. The host can look it up by the reference `{ $reference }`.
fault-storage = I could not save that, because my database is not taking writes. Nothing was changed; please try again later. The host can look it up by the reference `{ $reference }`.
form-too-late = I was too slow to open the form. Please press again.
missing-permissions = I cannot run a game here without { $names }. Someone who manages the server can grant that; no game was started.
not-begun = No game was started.
saved-not-shown = The game is saved, but its thread does not show it yet.
trouble-gone = The thread no longer exists. `/turns` lets you take its game up somewhere else.
trouble-permission = Discord says that I lack a permission there: I need View Channel, Send Messages in Threads and Read Message History. Once I have them, `/game status` catches up.
trouble-locked = The thread is locked. I will catch up when it is unlocked.
trouble-automod = The server's AutoMod blocks my messages. A moderator can exempt me from it.
trouble-refused = Discord would not take the message: it may be too large.
trouble-discord = Discord is having trouble. I will keep trying.
narration-withheld = *(Discord or this server's AutoMod refused these words. They are kept in the chronicle.)*
post-withheld = *(Discord or this server's AutoMod refused this post. It is kept in the chronicle.)*
names-withheld = *(Discord or this server's AutoMod refused this card, so it is shown without names.)*

## The command line

no-token =
    DISCORD_TOKEN is not set.
    To get a token, open https://discord.com/developers/applications, make an application, and press Reset Token on its Bot page.
    To play in this terminal with no token, run: pagoda play
bad-token = Discord does not accept the token in DISCORD_TOKEN or the config file. Copy a new one from the Bot page of your application at https://discord.com/developers/applications
no-discord = cannot reach { $place }: { $cause }
no-database = cannot use the database { $path }: { $cause }
fix-database = { $cause }. Set PAGODA_DATABASE to a database file that this user can write, on a disk with room
terminal-welcome = Type a choice's number. Enter alone shows the game again, and "q" saves and quits. Also: sheet, rest, chronicle, record, end.
terminal-lobby = Type "p2", "p3" and so on to pass the keyboard, so that each player can join.
terminal-unknown = "{ $typed }" is not a choice. Type a number from the list, or: sheet, rest, chronicle, record, end, p2 (to be player 2), q.
terminal-saved = Saved. The same command takes the game up again.
terminal-player = Player { $number }
terminal-wrote = Written to { $name }
terminal-highlight = { $list ->
    [true] (now)
   *[false] *
}

## Slow play

button-say = Say
button-say-something = Say something
button-reword = Correct my last narration
button-undo = Undo
button-agree = Agree to the undo
button-refuse = Let it stand
button-snooze = Snooze
button-pause = { $paused ->
    [true] Resume
   *[false] Pause
}
button-nudge = Nudge
button-move-for = Move for them
button-gm-undo = Undo the last move
field-say = What do you say or do?
hint-say = It joins the story, and makes no move.
say-panel = Add to the story, or mend what you last wrote?
reworded = { $by }'s narration now reads:
snoozed = No reminders from this server until <t:{ $until }:f>. `/settings` changes that, and sets quiet hours.
undo-asked = **Undo?** { $by } asks to take back their last move, and all that followed it. That needs { $voters }, or the GM.
gm-panel = You are this game's GM, and the game waits for { $person }. The options of `/game gm` also hand over a seat, remove a player, correct a value and appoint another GM. Each act is posted for all to see.
time-limit-list = Let the bot answer for a silent seat (optional)
time-limit-off = No time limit
time-limit-after = The bot answers after { $span } of silence
game-name = { $game ->
    [tower] The Tower
   *[other] Shinobido
}
turns-mine = **Waiting on you**
turns-others = **Your other games**
turns-none = No game here is waiting on you.
turns-line = - { $game }, <t:{ $since }:R>{ $state ->
    [paused] {" "}(paused)
    [dormant] {" "}(dormant)
   *[other] {""}
}: { $asked } { $place }
turns-lobby = in the lobby.
turns-waiting-for = waiting for { $person }.
turns-thread-gone = Its thread was deleted.
turns-unreadable = I cannot read this game; `/game end` closes it.
turns-resume = Thread deleted? Take a game up here
thread-still-there = As far as I know, that game still has its thread. I am checking; if it is gone, choose the game again.
resumed-title = A game, taken up again
span-days = { $count } { $count ->
    [one] day
   *[other] days
}
span-hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
span-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
settings-off = off
settings-none = none
settings-anywhere = any channel
settings-personal =
    {"**"}Your settings here**
    Reminders: { $muted ->
        [true] muted
       *[false] on
    }; in solo games: { $solo ->
        [true] on
       *[false] off
    }
    Snooze: { $snooze }
    Quiet hours: { $quiet } ({ $zone })
settings-server =
    {"**"}This server's defaults for new games**
    Pace: { $pace ->
        [quick] quick
       *[other] die by die
    }
    House rules: { $rules }
    Reminders after { $first }, and after { $second }
    GM role: { $role }
    Games start in: { $channels }
    -# The options of `/settings` change these.

## Keepsakes

button-odds = Odds
button-previous = Previous page
button-next = Next page
button-keep-both = Keep both
button-replace = Replace it
exported = **{ $name }**, as a file that you can edit, keep, and import in any server.
import-ask = You already have a sheet called **{ $name }**. Nothing is changed until you choose.
chronicle-attached = { $over ->
    [true] The chronicle of this game.
   *[false] The chronicle so far.
}
chronicle-cast = The cast
chronicle-epilogue = Epilogue
chronicle-unfinished = The story so far
chronicle-footer = Told by its players, and refereed by Pagoda.{ $marked ->
    [true] {" "}This game had: { $marks }.
   *[false] {""}
}

## Privacy

privacy =
    {"**"}What this bot stores about you**
    Your Discord user id, with your sheets, your moves and narration, your reminder settings, and your places in halls of fame. It reads no messages, and stores no user names. It shares nothing, and each server sees only its own games.
    A server's data is erased 30 days after it removes the bot. You can take a copy of yours, or erase it, here.
button-export-mine = Export my data
button-erase-mine = Erase my data
privacy-exported = Everything that is stored about you, in every server.
privacy-erase-ask = Erase your sheets, narration, settings and solo games, in every server? In shared games your character loses its name, and leaves. This cannot be undone.
privacy-erased = Your data is erased from my database. Posts and files already in Discord stay there until someone with the right deletes them, and the host's backups keep their copy until they are replaced.
note-erased = A player has erased their data. Their character has lost its name, and leaves as soon as the rules allow.

## Hosting

database-in-use = another `pagoda run` is using it. Stop that one first
database-newer = it comes from a newer release of Pagoda. Upgrade, or restore a backup
database-damaged = it is damaged ({ $verdict }). Restore a backup
backup-exists = that file exists already. Choose another name
backup-done = Copied { $path } to { $copy }
gateway-deaf = the gateway has been unreachable for minutes; stopping, so that a restart can try afresh
gateway-flapping = the gateway keeps dropping the session, and few of today's identifies are left; stopping before they run out
gateway-closed-for-good = Discord closed the gateway for good (code 4010, 4011 or 4012): it wants other shards, or another API version. A restart asks for the shard count again
doctor-database = { $path } is sound{ $migrates ->
    [true] , and the next start will copy it and migrate it
   *[false] {""}
}
doctor-database-new = { $path } will be made on the first run
doctor-commands-differ = those that Discord has are not this release's, starting with "{ $name }". `pagoda run` registers them
doctor-commands-unknown = cannot ask Discord for them ({ $cause }). Check commands_in_server, and that the bot is in that server
doctor-faults = { $count } { $count ->
    [one] fault
   *[other] faults
} found
