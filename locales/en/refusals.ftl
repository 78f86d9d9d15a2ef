## Why something was not done. Arguments that hold players' text are escaped.

game-over = This game is over.
not-started = The game has not started yet.
already-started = The game has already started.
already-done = That is already done.
not-now = That cannot be done at this point.
not-your-turn = It is someone else's move.
not-standing = Only someone who is standing can be chosen.
move-of-another = This is { $person }'s move, for { $name }. You will be pinged when it is yours.
move-of-the-bot = The bot is playing this move.
gm-only = Only the GM can do that.
gm-is-another = That is for this game's GM, { $person }. A server manager can appoint another with `/game gm`.
host-only = That is for the host, { $person }. If they are away for { $minutes } minutes, anyone who has joined can do it.
end-not-yours = Only the host, { $person }, or a server manager can end this game.
not-at-table = You have no seat in this game. You are welcome to watch and to chat.
no-seat = You play no character in this game.
join-first = Join first.
already-joined = You are already in, as { $name }.
seat-taken = { $person } has that seat.
table-full = { $game ->
    [tower] The tower takes { $most } fighters, and it has them.
   *[other] A battle takes { $most } shinobi in its whole course, and it has them.
}
no-such-game = That game is not in this server, or no longer exists.
no-game-here = No game has been played here. Use this in a game's thread, or start one with `/tower enter`.
one-game-here = A game is being played here already. Start yours in another channel, and it gets a thread of its own.
unknown-control = I do not know that control. `/game status` gives a fresh card.
unknown-command = I no longer have that command. `/help` lists the ones that I have.
bad-option = One of those options has a value that I cannot use.
out-of-range = That value must be from { $least } to { $most }.
too-long = { $field } has { $length } characters, and can have { $limit } at most.
blank = { $field } cannot be empty.
sheet-gone = That sheet is not yours, or has been retired.
sheet-name-taken = You already have a { $game ->
    [tower] fighter
   *[other] shinobi
} called { $name }. Choose another name.
no-sheet-called = You have no { $game ->
    [tower] fighter called { $name } here. `/fighter list`
   *[other] shinobi called { $name } here. `/shinobi list`
} shows the ones that you have.
limit-sheets = You have { $most } sheets of this kind, which is the limit. Retire one to make room.
limit-games-player = You host { $most } unfinished games here, which is the limit. Finish one, or use `/game end`.
limit-games-server = This server has { $most } games under way, which is the limit.
limit-presses = That was a little fast. Try again in a second.

## The Tower

tower-party-size = A climb needs 1 to { $most } fighters. Press Join to bring one.
tower-bad-levels = Kung-Fu, Chi and Insight must add up to 9, with at least 1 each; these are { $kung_fu }, { $chi } and { $insight }.
tower-bad-bonus = A technique's bonuses must add up to 3; these add up to { $total }.
tower-rival-first = A rival shares this floor, and must be duelled first.
tower-no-rival = There is no rival on this floor to duel.
tower-wait-alone = There is nobody to wait for.
tower-stalling = Everyone has stalled in turn: someone must roll dice before anyone waits or flees again.
tower-not-your-technique = That technique cannot be declared here.
tower-no-flight = A challenger can flee only from the Tower's side, and only before the first roll.
tower-no-runs = The dice do not hold the runs for that breakthrough.
tower-no-die = That die is spent, or is not in the pool.
tower-no-such-face = You have no { $face } left to put there. Type the faces of your dice in the order that you want.
tower-no-box = That track has no unmarked box.
tower-no-insight = There is no Insight left.
tower-insight-track = Insight restores Kung-Fu or Chi.
tower-insight-empty-track = At a fall, Insight must restore the empty track.
tower-insight-idle = Insight would neither recover a box nor cancel a technique.
tower-no-flashbacks = The Tower's side has no flashbacks.
tower-flashback-used = That flashback is spent.
tower-flashback-not-now = That flashback cannot be used here and now.
tower-flashback-unhurt = A flashback needs a marked box to restore.
tower-finish-the-fight = There is a fight to finish before you can climb. `/game status` brings its card down.
tower-no-fatality = That moment has passed.
tower-fatality-of-another = The final blow is { $name }'s to tell.
tower-not-your-undead = Only a dead fighter's own player can take that seat.
tower-point-gone = That fighter has left the lobby.
tower-point-self = Choose a fighter other than your own.
tower-correctable = In the Tower, the GM can correct Kung-Fu, Chi or Insight.

## Scripts and files

not-unicode = Line { $line } is not UTF-8 or UTF-16 text. Save the file as UTF-8.
file-too-large = The file is over the limit of { $kib } KiB.
newer-file = It comes from a newer release of Pagoda.
unknown-game = There is no game called "{ $name }"; use "tower" or "shinobido".
unknown-character = Nobody in the cast is called "{ $name }".
unknown-technique = There is no technique called "{ $name }".
unknown-step = There is no step called "{ $name }".
missing-key = "{ $key }" is missing.
bad-key = "{ $key }" cannot be { $value }.
bad-face = A die shows 1 to 6, not { $face }.
name-twice = The name "{ $name }" is taken: names must be unique, and "Tower" and "GM" are reserved.
start-first = The first step must be "start".
too-few-dice = Too few dice: it lists { $listed }, and rolls { $rolled }.
too-many-dice = Too many dice: it lists { $listed }, and rolls { $rolled }.

## Slow play

nothing-to-undo = There is no move of yours to take back.
undo-overtaken = The game changed just as you asked, so nothing more was undone. Look at the card, and ask again if you still want to.
undo-asked-already = An undo has been asked for already.
undo-not-yours = That is for the other players, or the GM, to decide.
no-undo-asked = Nobody is asking for an undo now.
nothing-said = There were no words in that.
not-last-narration = Only your latest narration can be corrected.
gm-which-seat = Name the seat, with the seat option.
gm-needs = That needs the { $option } option too{ $option ->
    [person] , and a person who is not a bot.
   *[other] .
}
managers-only = Only someone who may manage the server can change its settings.
wrong-channel = In this server, games start in { $channels }.
bad-duration = "{ $typed }" is not a duration from 1 minute to 90 days. Try 36h, 2 days or 1d 12h.
bad-hours = "{ $typed }" is not a span of hours. Try 22-8, 22:30-07:00 or 10pm-8am.
bad-time-zone = I know no time zone called "{ $typed }". Did you mean: { $like }?
reminders-out-of-order = The first reminder must come before the second, which is after { $second }.
limit-channels = The list takes { $most } channels at most.

## Sheets as files, and records

tower-not-here = The game here is not a climb of the Tower.
file-elsewhere = I fetch files only from Discord itself. Attach the file to the command.
file-not-fetched = I could not fetch that file. Please attach it again.
import-gone = That import is no longer waiting. Import the file again.
sheet-bad-line = Line { $line }: { $cause }
sheet-unclosed = Line { $line }: a quotation mark is opened and never closed.
sheet-unknown-key = Line { $line }: a sheet has no key called "{ $key }".
sheet-not-a-number = Line { $line }: "{ $key }" must be a small whole number, with no quotation marks, and a comma after it if more follows.
sheet-other-game = That sheet is for "{ $game }", not "{ $wanted }".
verify-no-seed = The record has no seed: it was taken before the game ended.
verify-seed = The seed does not match the commitment.
verify-die = Die { $place } shows { $face }, but the seed gives { $sealed }.
verify-gap = The next die of the seed is number { $expected }, but this roll starts at { $found }.
verify-digest = The cast or the moves are not those that the digest was made of.
verified =
    The record holds: { $steps } steps, { $dice } dice, { $undone } undone rolls.
    Compare these with the first and the last post of the game:
    commitment { $commitment }
    digest     { $digest }
