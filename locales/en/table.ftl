## What every game shares.

someone = someone
unknown_role = a-role
unknown_channel = a-channel
the_bot = the bot
nameless = A nameless one
seat_gm = the GM
seat_foes_of = { $name }'s foes
turn_now = **up now**
turn_next = next
turn_done = has acted
something_else = Something else
names_in_full = In full: { $names }
with_detail = { $what } ({ $detail })
no_odds = There is no roll to give odds for now.
done = Done.
nothing_changed = Nothing was changed.
numbered_title = { $title } #{ $number }
other_names = { $count } others
last_name = { $most } and { $last }
plain_title = A game of Pagoda
game_opened = **{ $title }**: { $thread }
ask = { $person }, { $question }
ask_several = **Waiting for** { $people }.
ask_if_they_like = -# { $people } can play too, but nobody waits for that.
notice_joined = With { $names }.
notice_room = { $open ->
    [true] **Anyone may still join.**
   *[false] It is full.
}
notice_under_way = Under way
button_my_turn = My turn
button_next_prompt = { $others } more { $others ->
    [one] waits
   *[other] wait
}: { $name }
my_turn_done = Your part is done for now, and the game waits for { $person }. When you are pinged, press **My turn**.
my_turn_was_stale = -# The game had moved on, so that press did nothing. This is how things stand now.
call = { $people }: { $reminder ->
    [true] a reminder that the game waits for you.
   *[false] it is your move.
}
call_for_the_ending = { $people }: the story is told. **{ $outcome }**
beat_against = { $one } against { $other }
beat_nothing_lands = Nothing lands.
beat_hit = { $name } is hit{ $hard ->
    [true] {" "}hard
   *[false] {""}
}.
beat_even = Blow for blow.
beat_better = { $name } has the better of it.
beat_loses = { $name } loses { $losses }
ask_bot = The bot plays { $name }.
quit_ask = This takes your character out of this game. You keep their sheet. Are you sure?
last_to_play = Nobody else is playing in person, so the bot would then play the game to its end at once.
end_ask = End this game for everyone? It cannot be taken up again.
remove_ask = Remove { $name } from the game? The bot plays them until the rules let them quit, and finishes the game if it then waits for nobody. That cannot be undone.
withdraw_ask = This takes your shinobi out of this battle. They go on with the mission after it. Are you sure?
autopilot_ask = The game would then wait for nobody, so the bot would play it to its end at once. That cannot be undone.
button_play_to_the_end = Let the bot finish the game
button_go_ahead = Yes, go ahead
seat_back = You have your seat back from the autopilot. The live card shows your choices.
corrected_value = { $name }'s { $what } is now { $value }.
caveats = -# This game had: { $caveats }.
caveat_undone_roll = an undone roll
caveat_correction = a GM's correction
caveat_autopilot = the autopilot
seed_revealed =
    -# Seed `{ $seed }`
    -# Digest `{ $digest }`
keepsakes_offer = **Chronicle** gives the story to keep, and **Record** the dice to check.
record_attached = { $over ->
    [true] The whole game. `pagoda verify` checks its dice and moves.
   *[false] The game so far. `pagoda referee` replays it; its seed stays secret until the end.
}

## Buttons

button_back = Back
button_cancel = Cancel
button_more = More
more_panel =
    - **Recap** is the story since your last move, and **Odds** the chances of the present choices.
    - **Orders** answer routine questions for you, or hand your seat to the bot.
    - **The story** has the chronicle, its title, the tone and corrections.
    - **The table** has pausing and ending the game, and a mission's squad and whispers.
button_the_story = The story
button_the_table = The table
more_of_the_story = **Chronicle** is the story so far, to keep, and **Record** is every move and die. The tone is that of my own lines.
more_of_the_table = **Pause** stops the reminders and any time limit, until someone moves.
button_write = Write
button_customise = Customise
customise_panel =
    {"**"}Customise**
    -# All of this is optional. The host can change it.
button_help = Help
button_orders = Orders
button_join = Join
button_start = Start
button_leave = Leave
button_end = End the game
button_edit = Edit
button_rest = Rest
button_retire = Retire
button_rename = Rename
button_autopilot = { $on ->
    [true] Take my seat back
   *[false] Hand my seat to the bot
}
button_rule = { $name }: { $on ->
    [true] turn off
   *[false] turn on
}
button_create = Make my own { $character }
button_ready_made = Take a ready-made { $character }
joined_ready_made = You have joined with a ready-made { $character }. **My characters**, on the home card, changes the sheet for later games.

## The home card

home_welcome =
    {"###"} Pagoda
    Games to play by post. I keep the rules and roll the dice, and you tell the story.
home_way_in = **{ $name }:** { $about }
home_lobby = Open to join: { $game } { $link }
home_other_ways = Climb alone in another style
button_home = Home
button_my_characters = My characters
button_my_games = My games
button_my_turns = My turns
button_my_settings = My settings
button_hall = Hall of fame
button_show_card = Show the card
button_this_game = More for this game
characters_heading = ### Your characters
characters_none = You have none yet. Make one here, or start a game and take a ready-made one.
characters_retired = Bring back a retired character
button_restore = Bring them back
characters_choose = Open a character
button_new = New { $character }
button_import = Import a { $character }
button_export = Export
button_show_sheet = Show to all
button_done_editing = Done
field_file_text = The text of an exported file
hint_file_text = Paste all of the file here. One with a portrait is too long, and needs the import command.
button_reminders = { $muted ->
    [true] Unmute reminders
   *[false] Mute reminders
}
button_solo_reminders = { $on ->
    [true] No reminders in solo games
   *[false] Remind me in solo games
}
button_may_rise = { $on ->
    [true] Keep my dead out of others' games
   *[false] Let my dead rise in others' games
}
button_quiet_times = Quiet hours and snooze
button_away = I am going away
button_change_return = Change the day
button_back_early = I am back
button_bot_plays_while_away = { $on ->
    [true] Have my games wait for me
   *[false] Let the bot play for me meanwhile
}
field_away = When are you back?
hint_away = 3 Jan, Monday, or 5 days
settings_away = **Away until { $until }.** That holds in all your games, in every server. { $bot ->
    [true] The bot plays for you wherever others are still playing.
   *[false] They wait for you, with no reminders.
}
button_privacy = Privacy
field_quiet_hours = No reminders in these hours
hint_quiet_hours = 22-8, or empty for none
field_time_zone = Your time zone
hint_time_zone = Europe/Berlin, or UTC+2
field_snooze = No reminders at all, for a while
hint_snooze = 2 days, or off

## A person's own words

hint_narrate = Next you choose the move that this goes with.
button_only_the_story = Add to the story, with no move
narrating_ask = **Your move:** { $question }
narrating_not_your_move = It is not your move, but this can still join the story.
narrating_after_the_end = The game is over, but there is still something to tell.
message_added = Your message is part of the story. If you edit it, use this command on it again.
message_corrected = This message was in the story already, so I have brought my copy up to date, and made no move.
message_withdrawn = I have deleted my copy of that message. Any move that it made still stands.
button_withdraw_message = Withdraw it from the story
button_my_messages = My typed messages
messages_held = { $count ->
    [0] No story here holds a message of yours.
   *[other] Stories here hold a copy of these messages of yours, the latest first.
}
messages_choose = Withdraw a message
button_unsent = Unsent words ({ $count })
unsent_heading =
    {"**"}Unsent words**, { $number } of { $count }
    -# These did not reach their story, or were undone, { $since }. I keep them for a week.
unsent_none = Everything that you wrote here in the last week is in its story.
button_fatality = Fatality
field_fatality = Tell the final blow.
button_entrance = Entrance
field_entrance = How do you come in?
field_answer = What do you answer, or say to your foe?
button_meeting = Meeting
field_meeting = What passes between you?
button_last_words = Last words
field_last_words = What do you say, or do, as you fall?
told_last_words = { $name }'s last words:
button_epilogue = Epilogue
field_epilogue = What comes afterwards?
told_epilogue = Afterwards, for { $name }:
field_description = How it looks
hint_description = It is told the first time that you use this in a game.
button_recap = Recap
button_read_on = Read on
recap_title = **Since your last move** · { $game }
recap_nothing = Nothing has happened.
recap_folded = -# … { $count } { $count ->
    [one] step
   *[other] steps
} …
recap_waiting = The game waits for { $person }.
turns_recap = Recap a game

## Tone

tone_wry = Wry
tone_grave = Grave
tone_plain = Plain
tone_wry_about = Dry and comic, with a straight face.
tone_grave_about = Quiet and serious, for a story with something at stake.
tone_plain_about = No lines of mine at all. I only referee.
button_tone = Tone: { $tone }
tone_list = The tone of my lines
note_tone = -# { $by } sets the tone: { $tone }.
settings_tone_list = The tone of games that I start
settings_tone_option = Tone of my games: { $tone }
settings_tone_default = the usual

## Forms

field_name = Name
field_look = Look
field_drive = Drive
field_ally = Ally
field_rival = Rival
field_technique = Technique
field_reason = Reason
field_narration = The narration
hint_narration = You may leave this empty.
field_unsent = Your unsent words: keep, change or clear

## Sheets

sheets_heading = **Your { $characters }**
sheets_which = Which { $character }?
sheets_none = You have no { $character } here yet.
sheets_as_foes = A foe of your own is one of your sheets: make one now, and it joins the foes at once.
retire_ask = Retire **{ $name }**? Games in progress keep their own copy, and you can bring the sheet back for a week.
retired = { $name } has retired. **My characters** can bring them back for a week.
rested = **{ $name }** rests{ $wounds ->
    [0] , though unhurt.
   *[other] , and is healed.
}

button_copy = Copy a { $character } from a server
copy_panel = The copy is a sheet of its own: changes and wounds here do not reach the server's.
archetype_list = Take the numbers of an archetype
button_all_names = Name the techniques
button_portrait = Portrait
button_remove_portrait = Remove the portrait
field_portrait = A PNG, JPEG, WebP or GIF picture
field_file = An exported file
portrait_by_command = In Discord, only a command can take a picture. Type `/fighter portrait` or `/shinobi portrait`, and attach one of your { $character }.
portrait_stays = The file has no portrait, so the old one stays. **Done** leads to **Remove the portrait**.
portrait_remove_ask = Delete this portrait? I keep no other copy of it.
portrait_left_out = This server has turned portraits off, so the one in the file is left out.
button_my_portraits = My portraits
portraits_held = { $count ->
    [0] You have no portrait here.
   *[other] These characters of yours have a portrait here. One who has retired keeps it for their stories.
}
portraits_choose = Delete a portrait
portrait_hidden = -# This server has turned portraits off, so a seal stands for yours.
portrait_removed = I have deleted the portrait of { $whose }. Posts that are in Discord already keep their copy.

## Lobbies

lobby_seat = **{ $name }** · { $player }
lobby_rule = **{ $name }: on.** { $about }
lobby_ask = Press **Join** to play. { $host } presses **Start** when everyone is in.
way_list = Way to play
way_in_lobby = **{ $name }.** { $about }
way_customised = **Customised:** { $settings }
forecast = -# About { $days } { $days ->
    [one] day
   *[other] days
} for { $players } { $players ->
    [one] player
   *[other] players
}, at a visit a day each.
forecast_in_brief = About { $days } { $days ->
    [one] day
   *[other] days
}.
lobby_closed = This lobby closed before its game began.

## Plans

button_plan = Plan
button_plan_for = Plan for { $name }
button_change_plan = Change the plan
button_drop_plan = Drop the plan
field_plan = How will you do it?
plan_offer = **Plan** sets your next move now, so that nobody has to wait for you.
plan_ask = **Your plan:** { $question }
plan_about = -# A plan is private, and plays when your turn comes. If it no longer makes sense by then, you are asked instead.
plan_set = **{ $name }'s plan:** { $plan }.
plan_dropped = The plan is dropped. You will be asked when your turn comes. Any words that it had are under **Unsent words** on the home card.
plan_lapsed = **Your plan is set aside:** { $plan }. { $why }
plan_lapsed_in_public = -# Your plan is set aside. **Plan** says why.
note_plan_unsent = -# { $name }'s plan will not be played. Its words are kept for a week, under **Unsent words** on the home card.
note_planned = -# As { $name } planned:

## Orders and clocks

orders_panel =
    {"**"}Orders for { $names }**
    A standing order answers a small prompt for you, so that nobody waits for it.{ $autopilot ->
        [true] {" "}The bot is playing your seat.
       *[false] {""}
    }
orders_unset = { $topic }: no order yet
lesson_orders = **Orders**, behind **More**, can answer questions like this one for you, so that nobody has to wait.
button_ask_me = Ask me next time
asked_from_now_on = In this game I will ask you every question from now on. **Orders**, behind **More**, changes that.
clock_paused = **Paused.** No clock runs until someone resumes or moves.
clock_dormant = **Dormant.** Any move wakes the game.
clock_waiting = **Reminder:** this has been waiting since { $since }.
clock_away = -# { $person } is away until { $until }{ $covered ->
    [true] , and the bot plays for them.
   *[false] .
}
clock_limit = -# The bot answers this { $at } if nobody has.

## Notes in the thread

note_sealed = -# Dice sealed as `{ $commitment }`
note_ended = { $by } ended the game.
note_order_acted = -# { $name }'s standing order acted.
note_answered = -# So that nobody waits, I answer routine questions for { $names }, such as how to take a hit or escape a fall.
note_withdrawn = -# Words were withdrawn here.
note_cheers = -# 👏 { $count } { $count ->
    [one] cheer
   *[other] cheers
}
button_cheer = Cheer
note_titled = -# { $by } has named the story: **{ $title }**
note_autopilot = { $on ->
    [true] { $by } hands { $name } to the autopilot.
   *[false] { $by } takes { $name } back from the autopilot.
}
note_away = { $person } is away until { $until }.
note_back = { $person } is back.
note_timed_out = Time is up: the bot answers for { $name }.
note_paused = { $by } { $paused ->
    [true] paused the game.
   *[false] resumed the game.
}
note_stalled = The bots have fought for 2,000 steps with no result, so I have paused the game.
note_stuck = The rules refuse my next move, so I have paused the game. A mission may have reached its limit of characters. The host can take over as GM, or end the game.
note_leaving = { $name } will leave as soon as the rules allow.
note_new_host = { $person } is the host now.
note_reworded = -# { $by } corrected a narration.
note_removed_from_lobby = { $by }, as GM, removes a character from the lobby.
note_undone = **Undone:** { $by }'s { $verb ->
    [put] last die
    [mark] last marked box
    [attack] last attack
    [climb] climb to the next floor
    [breakthrough] breakthrough
    [insight] use of Insight
    [ward] ward
    [charge] charge
    [join] new arrival
    [correct] correction
    [look] flashback
    [drive] flashback
    [scene] scene
    [check] call for a check
    [roll] last roll
    [rest] rest
    [engage] start of the battle
   *[other] last move
}{ $alone ->
    [true] , and what it set off. The other moves since then stand.
   *[false] , and all that followed it.
}{ $rolled ->
    [true] {" "}Its dice will be rolled anew, and the game is marked for that.
   *[false] { $revealed ->
        [true] {" "}What it showed has been seen and will not change, so the game is marked for that.
       *[false] {""}
    }
}
note_words_undone = -# Its words are back with whoever wrote them: in their next form, and under **Unsent words** on the home card.
post_undone = -# ↩ { $all ->
    [true] What follows was undone.
   *[false] Part of what follows was undone.
}
note_undo_dropped = The game has moved on, so the request for an undo has lapsed.
note_undo_refused = { $by } would rather let the move stand.
note_undo_lapsed = Play has built on that move since, so it stands. Its player can ask to undo it with all that followed.
note_nudged = { $by }, as GM, gives a nudge.
note_moved_for = { $by }, as GM, moves for { $name }.
note_handed = { $by }, as GM, hands { $name } to { $person }.
note_handed_to_bot = { $by }, as GM, hands { $name } to the bot.
note_removed = { $by }, as GM, removes { $name }'s player. { $name } leaves the game as soon as the rules allow.
note_new_gm = { $bot ->
    [true] **The bot is the GM now.**
   *[false] { $person } **is the GM now.**
}
note_appointed = { $by } makes { $person } the GM.
note_corrected = { $by }, as GM, makes a correction.
note_unreadable = *(I cannot read this part of the story.)*
note_resumed = { $by } takes the game up again here.

## Trouble

servers_only = I referee games in servers, and in direct messages with me. Try that in one of those.
stale = { $undone ->
    [true] That button belongs to a move that was undone, so it does nothing.
   *[false] Too late: the game has moved on since that button was posted, so nothing was changed.
}
live_card = The live card is at { $link } and `/game status` brings it down.
unreadable_interaction = Discord sent me that in a form that I cannot read, so nothing was changed. Whoever runs me can look it up by the reference `{ $reference }`.
busy = Too much happened at once, and that was not saved. Please try again.
text_back = Here is what you typed:
fault = Something went wrong on my side, and nothing was changed. Whoever runs me can look it up by the reference `{ $reference }`.
fault_storage = I could not save that, because my database is not taking writes. Nothing was changed; please try again later. Whoever runs me can look it up by the reference `{ $reference }`.
form_too_late = I was too slow to open the form. Please press again.
missing_permissions = I cannot run a game here without { $names }. Someone who manages the server can grant that; no game was started.
file_zipped = It is too large for Discord as it is, so it comes in a zip file.
file_part = Part { $number } of { $count }. Open the first with 7-Zip, or join them all in order to get the zip file.
not_begun = No game was started.
saved_not_shown = The game is saved, but its thread does not show it yet.
trouble_gone = The thread no longer exists. `/turns` lets you take its game up somewhere else.
trouble_permission = Discord says that I lack a permission there: I need View Channel, Send Messages in Threads, Embed Links, Attach Files and Read Message History. Once I have them, `/game status` catches up.
trouble_not_a_member = I am not a member of this private thread, so I cannot post in it. Mention me in a message here, which adds me, and then try again.
trouble_direct_closed = Discord will not let me write to you. Allow direct messages from a server that we share, and `/game status` catches up.
trouble_try_again = Discord is having trouble. Please try again in a moment.
trouble_too_many_threads = Discord will not let me make another thread just now. Make one yourself and start the game in it, or try again in a few minutes.
trouble_no_answer = Discord did not confirm my answer. If it is not here, please ask again.
trouble_no_files = Discord would not take my answer, because I lack a permission here. It may be Attach Files, which someone who manages the server can grant.
trouble_locked = The thread is locked. I will catch up when it is unlocked.
trouble_automod = The server's AutoMod blocks my messages. A moderator can exempt me from it.
trouble_refused = Discord would not take the message: it may be too large.
trouble_discord = Discord is having trouble. I will keep trying.
narration_withheld = *(Discord or this server's AutoMod refused these words. They are kept in the chronicle.)*
post_withheld = *(Discord or this server's AutoMod refused this post. It is kept in the chronicle.)*
names_withheld = *(Discord or this server's AutoMod refused this card, so it is shown without names.)*

## The command line

no_token =
    DISCORD_TOKEN is not set.
    To get a token, open https://discord.com/developers/applications, make an application, and press Reset Token on its Bot page.
    To play with no token, run: pagoda play --web (in a browser), or pagoda play (in this terminal)
bad_token = Discord does not accept the token in DISCORD_TOKEN or the config file. Copy a new one from the Bot page of your application at https://discord.com/developers/applications
no_discord = cannot reach { $place }: { $cause }
no_database = cannot use the database { $path }: { $cause }
fix_database = { $cause }. Set PAGODA_DATABASE to a database file that this user can write, on a disk with room
terminal_welcome = Type a choice's number. Enter alone shows the game again, and "q" saves and quits. Also: home, sheet, rest, chronicle, record, end.
terminal_lobby = Type "p2", "p3" and so on to pass the keyboard, so that each player can join.
terminal_unknown = "{ $typed }" is not a choice. Type a number from the list, or: home, sheet, rest, chronicle, record, end, p2 (to be player 2), q.
terminal_saved = Saved. The same command takes the game up again.
numbered_player = Player { $number }
terminal_path = { $what } (its path)
terminal_wrote = Written to { $name }
terminal_highlight = { $list ->
    [true] (now)
   *[false] *
}

## Slow play

button_say_something = Say something
button_undo = Undo
button_agree = Agree to the undo
button_refuse = Let it stand
button_snooze = Snooze
button_pause = { $paused ->
    [true] Resume
   *[false] Pause
}
button_nudge = Nudge
button_move_for = Move for them
button_gm_undo = Undo the last move
narrator = Narrator
button_say_as = Speak as someone
field_speaker = Who speaks?
hint_speaker = Any name. A sheet of yours lends its portrait. Leave it empty for the narrator.
field_say_as = What do they say or do?
field_say = What do you say or do?
hint_say = It joins the story, and makes no move.
say_panel = Add to the story, or mend what you have written?
button_narrations = Correct or withdraw my words
button_correct = Correct these words
button_withdraw = Withdraw these words
button_latest_narration = Back to the latest
narrations_earlier = Choose earlier words
narrations_typed = -# To correct this message, edit it, and use **Add to the story** on it again.
narrations_claimed = -# { $person } has claimed this message as their own.
withdraw_words_ask = This deletes these words from the story for good, with anything else from the same form. Their move still stands.
words_withdrawn = The words are withdrawn.
button_title = Name the story
field_story_title = The story's title
reworded = { $by }'s narration now reads:
corrected_above = -# Corrected above.
snoozed = No reminders from this server until { $until }. **My settings**, on the home card, changes that, and sets quiet hours.
undo_asked = **Undo?** { $by } asks to take back { $anyones ->
        [true] the last move
       *[false] their last move{ $alone ->
            [true] , and what it set off
           *[false] , and all that followed it
        }
    }.
undo_takes = Moves by { $names } would go.
undo_needs = That needs a yes from each of { $voters }, or from a GM with no character.
turns_vote = agree to an undo, or let the move stand.
gm_desk =
    {"### "}The GM's desk
    The game waits for { $person }. What you do here is posted for all to see, unless it is a secret.
button_seats = Seats
gm_seats = A seat can go to another person or to the bot, and its values can be corrected.
gm_seat_list = Hand over, correct or remove a seat
gm_appoint_list = Appoint another GM
gm_seat_panel = **{ $name }**, played by { $player }.
gm_hand_list = Hand the seat to a person
gm_correct_list = Correct a value
field_correction = What should { $what } be?
button_hand_to_bot = Hand it to the bot
button_remove_from_game = Remove from the game
time_limit_list = A time limit for moves (optional)
time_limit_off = No time limit
time_limit_after = Bot answers after { $span } of silence
turns_mine = **Waiting on you**
turns_others = **Your other games**
turns_none = No game here is waiting on you.
turns_line = **{ $game }**, { $since }: { $asked } { $place }
turns_paused = (paused)
turns_dormant = (dormant)
turns_resume_option = { $game }: { $names }
turns_more_prompts = { $count } more { $count ->
    [one] prompt waits
   *[other] prompts wait
} for you there.
turns_lobby = in the lobby.
turns_waiting_for = waiting for { $person }.
turns_thread_gone = Its thread was deleted.
turns_unreadable = { $game }: I cannot read this game; `/game end` closes it. { $place }
turns_resume = { $local ->
    [true] Go to a game
   *[false] Thread deleted? Take a game up here
}
thread_still_there = As far as I know, that game still has its thread. I am checking; if it is gone, choose the game again.
resumed_title = { $title }, continued
span_days = { $count } { $count ->
    [one] day
   *[other] days
}
span_hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
span_minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
settings_off = off
settings_none = none
settings_anywhere = any channel
settings_personal =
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
settings_new_games =
    {"**"}This server's defaults for new games**
    { $games }
    Tone: { $tone }
    Reminders after { $first }, and after { $second }
    -# The style and the house rules are for climbs that a command starts.
settings_moderation =
    Notices of games in their channel: { $notices ->
        [true] on
       *[false] off
    }
    Portraits: { $portraits ->
        [true] on
       *[false] off
    }
    GM role: { $role }
    Games start in: { $channels }
button_server_settings = Server settings
settings_defaults_list = Change the style, pace or house rules
button_server_reminders = When reminders come
field_first_reminder = The wait before the first reminder
field_second_reminder = The wait before the second
button_moderation = Roles, channels and portraits
button_portraits = { $on ->
    [true] Turn portraits off
   *[false] Turn portraits on
}
button_notices = { $on ->
    [true] Turn channel notices off
   *[false] Turn channel notices on
}
button_no_gm_role = No GM role
button_any_channel = Allow any channel
settings_role_list = Choose a role that is GM of every game
settings_channel_list = Allow a channel for games, or stop allowing it

## Keepsakes

button_odds = Odds
button_chronicle = Chronicle
button_chronicle_markdown = As Markdown
button_record = Record
# Files' names, in plain letters.
file_chronicle = chronicle
file_my_data = my-data
button_map = Map
list_heading = ### Your games here
list_empty = You have played no game here yet. **Home** has the ways to start one.
list_choose = Get a game's chronicle or record
list_keepsakes = **Chronicle** is the story, as a web page to keep. **Record** is every move and die.
list_lobby = { $game }: a lobby
list_left = You have no seat in it now
list_unreadable = I cannot read this game
list_state = { $over ->
        [true] Never begun
       *[false] Under way
    }
button_previous = Previous page
button_next = Next page
button_keep_both = Keep both
button_replace = Replace it
exported = **{ $name }**, as a file that you can edit, keep, and import in any server.
import_ask = You already have a sheet called **{ $name }**. Nothing is changed until you choose.
chronicle_attached = { $over ->
    [true] The chronicle of this game.
   *[false] The chronicle so far.
}
chronicle_cast = The cast
chronicle_contents = Contents
chronicle_dice = Show the dice and sums
chronicle_road = Whose story
chronicle_everyone = Everyone's
chronicle_epilogue = Epilogue
chronicle_unfinished = The story so far
chronicle_footer = Told by its players, and refereed by Pagoda.{ $has_caveats ->
    [true] {" "}This game had: { $caveats }.
   *[false] {""}
}

## Privacy

privacy =
    {"**"}What this bot stores about you**
    Your Discord user id and your display name in each server where a game names you, with your sheets and their portraits, your moves and narration, your settings, your places in halls of fame, the style and pace that you last chose, the hints that you have been shown, the guards that you have met or written, the floors that you have prepared, the written missions that you have played and the encounters that you have kept. It shares nothing, and each server sees only its own games.
    It reads a message only when someone uses **Use as my move** or **Add to the story** on it, and keeps the text only if it is their own, or they claim it from a proxy bot. It sees no later edit or deletion, so **My typed messages** withdraws its copy. Words that did not reach a story, and sheets that you retire, are kept for a week. A plan is kept with its game.
    A server's data is erased 30 days after it removes the bot. You can take a copy of yours, or erase it, here.
button_export_mine = Export my data
button_erase_mine = Erase my data
privacy_here =
    {"**"}What is stored about you**
    Your name, sheets, portraits, moves, narration, settings, prepared floors, written guards, kept encounters, style and pace, and the guards, missions and hints that you have met are in one database file on this machine, and nothing is sent anywhere. You can take a copy of them, or erase them, here.
privacy_exported = Everything that is stored about you{ $local ->
    [true] {" "}on this machine.
   *[false] , in every server.
}
privacy_erase_ask = Erase your name, sheets, portraits, narration, settings, prepared floors, written guards and solo games{ $local ->
    [true] {""}
   *[false] , in every server
}? In shared games your character loses its name, and leaves. This cannot be undone.
privacy_erased = Your data is erased from my database. { $local ->
    [true] Files that you have downloaded, and any backups, keep their copy.
   *[false] Posts and files already in Discord stay there until someone with the right deletes them, and the host's backups keep their copy until they are replaced. The copy that I make before an upgrade is deleted a week after it.
}
privacy_traces_left = Something else is reading the database, perhaps to back it up. The last traces in its log go by themselves once that is over.
privacy_erasure_begun = Your erasure has begun, but my database has stopped taking writes. It will finish by itself, and you need not ask again.
note_erased = A player has erased their data. Their character has lost its name, and leaves as soon as the rules allow.

## Hosting

database_in_use = another `pagoda run` is using it. Stop that one first
database_newer = it comes from a newer release of Pagoda. Upgrade, or restore a backup
database_damaged = it is damaged ({ $verdict }). Restore a backup
backup_exists = that file exists already. Choose another name
backup_done = Copied { $path } to { $copy }
not_invited = the bot is not in server { $server }, which commands_in_server names. Invite it there with the link above; the commands are registered when it joins
backup_no_folder = there is no folder { $folder }. Make it first
backup_no_database = that database does not exist. Set PAGODA_DATABASE to the one that the bot uses
gateway_deaf = the gateway has been unreachable for minutes; stopping, so that a restart can try afresh
gateway_flapping = the gateway keeps dropping the session, and few of today's identifies are left; stopping before they run out
gateway_closed_for_good = Discord closed the gateway for good (code 4010, 4011 or 4012): it wants other shards, or another API version. A restart asks for the shard count again
doctor_database = { $path } is sound{ $migrates ->
    [true] , and the next start will copy it and migrate it
   *[false] {""}
}
address_blocked = Cloudflare, which stands before Discord, has blocked this machine's address. Every request waits until that ends. Another program at this address may be the cause
endpoint_is_set = the application has an Interactions Endpoint URL, so Discord sends every command there and not to this bot. Clear it on the application's General Information page
doctor_database_open = other users of this machine can read { $path }. Run: chmod 600 { $path }
doctor_database_new = { $path } will be made on the first run
doctor_commands_differ = those that Discord has are not this release's, starting with "{ $name }". `pagoda run` registers them
doctor_commands_unknown = cannot ask Discord for them ({ $cause }). Check commands_in_server, and that the bot is in that server
health_no_port = no health port is set. Set PAGODA_HEALTH_PORT or health_port, for the bot and for this command
health_no_answer = nothing answers on port { $port } of this machine. Is the bot running, with that health port?
health_not_connected = the bot is running, but is not connected to Discord
doctor_faults = { $count } { $count ->
    [one] fault
   *[other] faults
} found
