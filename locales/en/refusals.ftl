## Why something was not done. Arguments that hold players' text are escaped.

game_over = This game is over.
not_started = The game has not started yet.
already_started = The game has already started.
already_done = That is already done.
not_now = That cannot be done at this point.
not_your_turn = It is someone else's move.
not_standing = Only someone who is standing can be chosen.
move_of_another = This is { $person }'s move, for { $name }. You will be pinged when it is yours.
move_of_the_bot = The bot is playing this move.
gm_only = Only the GM can do that.
gm_is_another = That is for this game's GM, { $person }. A server manager can appoint another with `/game gm`.
gm_until_away = That is for the GM, { $person }. If the game waits for them for { $days } days, anyone at the table can do it.
voice_of_another = { $name } is not yours to speak for.
voice_unknown = You play nobody here called { $name }. You can speak as { $own }; only the GM can use any name.
host_only = That is for the host, { $person }. If they are away for { $days } days, anyone who has joined can do it.
end_not_yours = Only the host, { $person }, the GM or a server manager can end this game.
not_at_table = You have no seat in this game. You are welcome to watch and to chat.
cheered_already = You can cheer a post once, and not your own.
no_seat = You play no character in this game.
join_first = Join first.
already_played = You have had your place in this game, as { $name }. The GM can hand you a seat.
already_joined = You are already in, as { $name }.
seat_taken = { $person } has that seat.
no_such_game = That game is not in this server, or no longer exists.
no_game_here = No game has been played here. Use this in a game's thread, or start one with `/tower enter`. `/game list` shows your games.
no_game_called = None of your games here is called "{ $name }". `/game list` shows them all.
one_game_here = A game is being played here already. Start yours in another channel, and it gets a thread of its own.
unknown_control = I do not know that control.
control_was_old = -# That button is from an earlier version of Pagoda, so here is the present card.
unknown_control_here = That is from an earlier version of Pagoda, so nothing was done. { $in_a_game ->
    [true] The game's present card is at the bottom.
   *[false] `/play` leads to everything.
}
unknown_command = I no longer have that command. `/help` lists the ones that I have.
bad_option = One of those options has a value that I cannot use.
out_of_range = That value must be from { $least } to { $most }.
too_long = { $field } has { $length } characters, and can have { $limit } at most.
blank = { $field } cannot be empty.
sheet_gone = That sheet is not yours, or has been retired.
sheet_name_taken = You already have a { $character } called { $name }. Choose another name.
no_sheet_called = You have no { $character } called { $name } here. { $command } shows the ones that you have.
limit_sheets = You have { $most } sheets of this kind, which is the limit. Retire one to make room.
limit_games_player = You host { $most } unfinished games here, which is the limit. Finish one, or end it from its **More** button.
limit_games_server = This server has { $most } games under way, which is the limit.
limit_presses = That was a little fast. Try again in a second.

## Scripts and files

not_unicode = Line { $line } is not UTF-8 text. Save the file as UTF-8.
file_too_large = The file is over the limit of { $kib } KiB.
newer_file = It comes from a newer release of Pagoda.
unknown_game = There is no game called "{ $name }"; use { $known }.
unknown_character = Nobody in the cast is called "{ $name }".
unknown_technique = There is no technique called "{ $name }".
unknown_step = There is no step called "{ $name }".
missing_key = "{ $key }" is missing.
bad_key = "{ $key }" cannot be { $value }.
misread_value = { $kind ->
    [number] It must be a whole number, with no quotation marks.
    [range] The number is out of range.
    [text] It must be text, in quotation marks.
    [flag] It must be true or false.
    [list] It must be a list.
    [keys] It must be a set of keys, each with its value.
   *[other] It cannot have that value.
}
misread_length = The list must have { $count } items.
misread_leading_zero = A number cannot begin with 0.
misread_word = "{ $word }" is not known here. Use one of these: { $known }.
too_many_values = It holds more than { $most } values.
bad_face = A die shows 1 to 6, not { $face }.
name_twice = The name "{ $name }" is taken: names must be unique, and "Tower" and "GM" are reserved.
start_first = The first step must be "start".
too_few_dice = Too few dice: it lists { $listed }, and rolls { $rolled }.
too_many_dice = Too many dice: it lists { $listed }, and rolls { $rolled }.
hidden_missing = It reveals something, so its "hidden" needs a face from 1 to 6 under "{ $label }".
hidden_unused = Its "hidden" lists "{ $label }", which it does not reveal.

## Slow play

nothing_to_undo = There is no move of yours to take back.
nothing_to_plan = You have no turn to plan for just now.
lapse_hurt = You have been hurt since.
lapse_target_down = Your target is no longer standing.
lapse_countered = The other side has cancelled whatever you declare.
lapse_not_allowed = The rules do not allow it as things stand.
lapse_overtaken = The fight that you planned for is over for you.
lapse_undone = The move before it has been undone.
lapse_expired = It is more than { $days } days old.
undo_too_old = This game has waited for 30 days, so its earlier moves can no longer be undone.
undo_overtaken = The game changed just as you asked, so nothing more was undone. Look at the card, and ask again if you still want to.
undo_asked_already = An undo has been asked for already.
undo_not_yours = That is for the other players, or a GM with no character, to decide.
no_undo_asked = Nobody is asking for an undo now.
nothing_said = There were no words in that.
not_your_message = That message is someone else's. Only its author can give it to the story.
message_claimed = That message has been claimed already, and can be claimed only once.
message_has_no_text = That message has no text. A story takes only words.
words_gone = Those words have been used, or have waited too long. Write them again.
moment_not_yours = That moment is someone else's to tell, or it has passed.
nothing_to_reword = You have no words in this story.
narration_gone = Those words are no longer in the story.
limit_local_players = This machine has { $most } players already, which is the most.
player_name_taken = Another player is called { $name } already.
gm_bad_value = "{ $typed }" is not a whole number.
gm_which_seat = Name the seat, with the seat option.
gm_needs = That needs the { $option } option too.
gm_needs_person = That needs the person option too, and a person who is not a bot.
edit_would_heal = { $name } is dying, and editing heals nothing. Rest first, if the story allows.
edit_would_fell = With the wounds that { $name } has, that would leave them dying. Rest first, if the story allows.
rest_in_game = { $name } cannot rest until the battle or mission in { $thread } is over. In a mission, the GM can allow the squad a rest.
needs_a_server = That needs a server. Here there are only the two of us.
managers_only = Only someone who may manage the server can change its settings.
wrong_channel = In this server, games start in { $channels }.
bad_duration = "{ $typed }" is not a duration from 1 minute to 90 days. Try 36h, 2 days or 1d 12h.
bad_date = "{ $typed }" is not a day that I can read. { $numbers ->
    [true] Name the month, since 3/1 means different days in different places.
   *[false] Give one day, with no hour, or a length of time.
} Try 3 Jan, 2027-01-03, Monday or 5 days.
wrong_weekday = "{ $typed }" names two days, because that date is a { $weekday }. Give one of them.
date_out_of_reach = "{ $typed }" is not within the next 90 days.
not_away = You are not away. Say when you are back, with the away option.
bad_hours = "{ $typed }" is not a span of hours that I can be sure of. Try 22-8, 22:30-07:00 or 10pm-8am.
bad_time_zone = I know no time zone called "{ $typed }". Did you mean: { $like }? If not, try a larger city that keeps the same time.
reminders_out_of_order = The first reminder must come before the second, which is after { $second }.
limit_channels = The list takes { $most } channels at most.

## Sheets as files, and records

file_elsewhere = I fetch files only from Discord itself. Attach the file to the command.
file_not_fetched = I could not fetch that file. Please attach it again.
import_gone = That import is no longer waiting. Import the file again.
upload_gone = That picture is no longer waiting. Send it again.
no_file = No file came, or it was empty.
portraits_are_off = This server has turned portraits off.
portrait_not_a_picture = That is not a PNG, JPEG, WebP or GIF picture. A screenshot of it will do.
portrait_damaged = That picture is damaged or cut short, so I cannot read it. A screenshot of it will do.
portrait_too_many_pixels = That picture is { $width } by { $height } pixels, and I take { $millions } million at most. A screenshot of it will do.
portrait_too_heavy = That picture would take too much memory to unpack. A screenshot of it will do.
portrait_heavy_kind = That picture is { $width } by { $height } pixels. It is { $kind ->
    [progressive] a progressive JPEG
    [webp] a WebP
    [gif] a GIF
   *[other] a PNG with transparency or deep colour
}, which takes more memory to unpack, so I take { $millions } million at most. A smaller copy or a screenshot will do.
portrait_cut_short = That picture is cut short: its file ends before the picture does. Send the whole file, or a screenshot.
portrait_which = Several characters called { $name } have a portrait. Choose one of the suggestions.
no_portrait_called = No character called { $name } has a portrait here.
sheet_bad_portrait = That sheet's "portrait" is not a whole picture. Take that line out, or export the sheet again.
sheet_bad_line = Line { $line }: { $cause }
sheet_unclosed = Line { $line }: a quotation mark is opened and never closed.
sheet_cut_short = That sheet is empty, or its end is missing.
sheet_not_json = Line { $line }: a comma, a colon, a bracket or a quotation mark is missing or out of place, here or just above.
sheet_bad_value = That sheet cannot be read: { $cause }
sheet_key_twice = "{ $key }" is there twice.
sheet_unknown_key = a sheet has no key called "{ $key }".
sheet_not_a_number = "{ $key }" must be a small whole number, with no quotation marks.
sheet_other_game = That sheet is for "{ $game }", not "{ $wanted }".
verify_no_seed = The record has no seed: it was taken before the game ended.
verify_seed = The seed does not match the commitment.
verify_die = Die { $place } shows { $face }, but the seed gives { $sealed }.
verify_hidden = The face hidden under "{ $label }" is given as { $face }, but the seed gives { $sealed }.
verify_gap = The next die of the seed is number { $expected }, but this roll starts at { $found }.
verify_digest = The cast or the moves are not those that the digest was made of.
verified =
    The record holds: { $steps } steps, { $dice } dice, { $undone } undone rolls.
    Compare these with the first and the last post of the game:
    commitment { $commitment }
    digest     { $digest }
