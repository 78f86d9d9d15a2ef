## Shinobido's missions.

button_mission = Mission
mission_about = a ninja squad's story in scenes, checks and battles, run by the bot or by a friend.
mission_thread = { $host }'s Shinobido mission
mission_untitled = A mission
mission_the_squad = the squad
mission_career = { $missions } { $missions ->
    [one] mission
   *[other] missions
} · { $done } accomplished
mission_success = Mission accomplished
mission_mixed = Accomplished, at a price
mission_failure = Mission failed
difficulty_easy = easy
difficulty_ordinary = ordinary
difficulty_tricky = tricky
difficulty_hard = hard
difficulty_daunting = daunting
difficulty_desperate = desperate

## The lobby

mission_lobby_squad = **The squad:** { $count } of { $most }
mission_lobby_gm = { $bot ->
    [true] The bot is the GM.
   *[false] The GM is { $gm }.
}
button_write_my_own = Write my own mission
mission_own_about = You are the GM, with your own title, briefing and scenes.
mission_written_list = Choose a mission
field_title = Title
field_briefing = The briefing
hint_briefing = Who sends the squad, where, and why?

## The card

mission_against = against { $attribute } { $value }
mission_stakes = **At stake:** { $stakes }
mission_any_approach = each in their own way
mission_open_check = **A check**: { $what }. Yet to roll: { $names }.
mission_muster = A battle is being made ready.
mission_risk = a failure costs a { $wound } wound
button_roll = Roll
mission_do_roll = { $own ->
    [true] My own way:
   *[false] Roll
} { $attribute } · { $chance }
mission_own_way = My own way
lesson_check = Each of you rolls once, and the squad passes if half succeed. The story goes on either way.
mission_ask_roll = { $choice ->
    [true] how does { $name } go about it?
   *[false] { $name } has a check to roll.
}
mission_ask_gm = { $first ->
    [true] set the first scene.
   *[false] what happens next?
}
mission_ask_foes = whom does the squad fight?
mission_unfinished = The mission was left unfinished
mission_tally = { $scenes } { $scenes ->
    [one] scene
   *[other] scenes
}, { $battles } { $battles ->
    [one] battle
   *[other] battles
}
mission_unhurt = no lasting wounds
mission_left_early = left early
button_another_mission = Another mission

## The GM's desk

button_desk = GM's desk
button_onward = Go on as written
button_scene = Set a scene
button_ask_check = Ask for a check
button_muster = Start a battle
button_fight_in_turns = Fight turn by turn
button_call_off = Call it off
button_squad = Squad
button_allow_rest = Allow a rest
button_end_mission = End the mission
button_hand_mission_to_bot = Let the bot run it
button_take_over = Take over as GM
button_leave_mission = Leave the mission
field_scene = What does the squad find?
hint_scene_title = Optional. It heads a chapter of the chronicle.
field_ending = How does it end?
hint_ending = Optional. These are the chronicle's last words.
mission_end_ask = How did the mission go? This ends it for everyone{ $battle ->
    [true] , and the battle with it.
   *[false] .
}
mission_leave_ask = Leave this mission for good? The others go on, and your shinobi's lethal wounds reach their sheet when it ends.
mission_squad_is_empty = The squad has not set out, or has all gone home.
asking_panel = ### A check of { $test }
asking_attribute_list = The attribute
asking_difficulty_list = The difficulty
asking_who_list = Who rolls
asking_against_list = Who opposes it
asking_everyone = The whole squad
asking_toggle = { $all ->
    [true] Only
   *[false] { $asked ->
        [true] Leave out
       *[false] Also
    }
} { $name }
asking_unopposed = Unopposed
asking_against = Against: { $name }
asking_secret = -# A secret check is rolled at once, and only the GM sees it. The table sees it when the mission is over, in the record and the chronicle.
button_ask_now = { $secret ->
    [true] Roll it in secret
   *[false] Ask for it
}
button_secrecy = { $secret ->
    [true] Make it open
   *[false] Make it secret
}
field_stakes = What is at stake
hint_stakes = Optional: if it fails, the guards wake.
mission_secret_title = **A secret check**

## The story

mission_briefing = The briefing
mission_scene = Scene { $number }
mission_asked = **A check** for { $names }: { $test }.
mission_opponent = The opponent is { $name }.
mission_tried = **{ $name }**: { $way }.
mission_rolled = **{ $name }** { $own ->
    [true] finds a way of their own, by
   *[false] rolls
} { $attribute }.
mission_rolled_in_secret = Unknown to the squad, the GM rolls a check.
mission_settled = { $passed ->
    [true] **The squad passes the check**
   *[false] **The squad fails the check**
}, with { $successes } { $successes ->
    [one] success
   *[other] successes
} in { $rolls }.
mission_checks_called_off = The GM calls off the check.
mission_rested = **The squad rests**, and every wound heals.
mission_muster_called_off = There is to be no battle after all.
mission_engaged = **Battle!** The squad faces { $foes }.
mission_joined = **{ $name }** joins the squad.
mission_left = **{ $name }** leaves the mission.
mission_ended = **{ $outcome }.**

## Refusals

mission_full = A mission takes { $most } characters in its whole course, and it has them.
mission_not_here = There is no mission here. `/mission start` opens one.
mission_bot_is_the_gm = The bot is running this mission. **Take over as GM**, under **More** and then **The table**, gives you its tools.
mission_already_the_gm = You are the GM already.
mission_not_written = The bot can run only a written mission, and this one is the GM's own.
mission_secret_is_the_gms = Only the GM who runs the mission can roll in secret.
mission_nobody_to_roll = Nobody has a roll to make just now.
mission_named_has_left = { $name } has left the mission.
mission_named_is_down = { $name } has no health left. Heal them or allow a rest first.
mission_bad_difficulty = "{ $typed }" is not a difficulty. Give one of { $words }, or a number from −10 to +10.
mission_unsigned_difficulty = Write -{ $number } to make the check harder, or +{ $number } to make it easier.
mission_not_in_squad = They are not in the squad.
mission_has_left = They have left the mission.
mission_is_down = They have no health left, and can do nothing until the GM heals them or allows a rest.
mission_nobody_standing = Nobody in the squad is standing. Heal someone, allow a rest, or end the mission.
mission_nobody_called = Nobody in the squad is called "{ $name }".
mission_asked_twice = A check names each shinobi once.
mission_approaches = This check takes from 1 to { $most } approaches, which count from 0.
mission_no_own_way = This check can be met only as it was asked.
mission_many_checks = There are { $most } checks open already. Wait for them, or call them off.
mission_not_your_check = That check is not waiting for you.
mission_foe_at_the_start = A mission starts with the squad alone. The GM's characters join its battles.
mission_no_squad = A mission needs at least one shinobi. Press **Join** to bring one.
mission_squad_full = A squad takes { $most } shinobi, and it has them.
mission_in_a_battle = That must wait until the battle is over.
mission_mustering = A battle is being made ready. Start it or call it off first.
mission_no_battle = The squad is not in a battle.
mission_no_muster = No battle is being made ready. **Start a battle** does that.
mission_no_foes = There is nobody to fight yet. Add a foe first.
mission_nothing_to_call_off = There is no open check or waiting battle to call off.
mission_nothing_to_correct = Outside a battle there is nothing to correct. The **GM's desk** can wound and heal.

mission_replace_ask = Play that mission in place of your own? Your title and briefing are kept for a week, under **Unsent words** on the home card.
mission_check_is_open = A check is still open, and a battle would call it off. Wait for its rolls, or press **Call it off** on the GM's desk.
