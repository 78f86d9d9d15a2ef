## Shinobido's house rule `tactics`, and the GM's tools for any battle.

technique_guard = guard
technique_mend = mend
technique_bind = bind
technique_sweep = sweep
technique_drain = drain
technique_guard_effect = shields an ally from attack, with +{ $cost } Defense
technique_mend_effect = heals { $cost } { $cost ->
    [one] wound
   *[other] wounds
}
technique_bind_effect = a hit takes { $cost } from their next attack
technique_sweep_effect = attacks a whole side
technique_drain_effect = a hit steals up to { $cost } Focus
tactics_price_list = Or a kind for battles with tactics
role_minion = minion
role_boss = boss
button_role = Make it a { $role }
button_no_role = Make it an ordinary foe

## The card

goal_none = be the last side standing
goal_fell_the_boss = fell the boss
goal_hold_out = hold out for { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
goal_objective = make { $steps } { $steps ->
    [one] step
   *[other] steps
} by stunts
goal_progress = { $steps } so far
goal_of_a_side = **Goal** for { $side }: { $goal }
goal_met = **The goal is met.**
tactics_limit = A hit that seizes no Ki deals { $most } { $most ->
    [one] wound
   *[other] wounds
} at most this round.
tactics_fatigue = All are tiring: every attack has +{ $bonus }.
tactics_brimming = **brimming**
tactics_minions_left = { $count ->
    [one] The last minion
   *[other] { $count } minions
}
tactics_guarded_by = guarded by { $name }
tactics_exposed = exposed +{ $by }
tactics_hindered = hindered −{ $by }
tactics_aided = aided +{ $by }

## A turn

tactics_ask_after_quick = { $name } still has their turn.
tactics_hint_seize = A pile is brimming. Attack now to seize it, for +{ $bonus } to hit and { $wounds } more wounds.
tactics_hint_quick = A quick action leaves you the rest of your turn.
tactics_do_draw = Draw { $total } Focus, then act
tactics_do_support = Quick, { $cost } Focus: { $guard ->
    [true] guard
   *[false] mend
} { $whom }
tactics_an_ally = an ally
tactics_for_whom = **{ $means }**: for whom?
tactics_do_ally = { $boxes } health · { $name }
tactics_form_support = { $means } for { $whom }
aim_menu = What is the stunt for? Each dramatic step adds 1 to its effect.
aim_list = Choose its effect
aim_attribute_menu = **{ $aim }.** { $effect } Which attribute does it test?
aim_expose = Expose { $name }
aim_hinder = Hinder { $name }
aim_aid = Aid { $name }
aim_rally = Rally { $name }
aim_advance = Work towards the goal
aim_none = Another effect
aim_expose_effect = Every attack on them has +{ $least }, until their next turn.
aim_hinder_effect = Their next attack has −{ $least }.
aim_aid_effect = Their next attack has +{ $least }.
aim_rally_effect = They get up again, with { $least } health.
aim_advance_effect = It makes { $least } step.
aim_none_effect = The table says what it achieves.

## The story

tactics_drew = { $name } draws { $amount } Focus.
tactics_seized = **{ $name } seizes the brimming pile**, all { $amount } Ki of it.
tactics_guarded = **{ $name }** guards { $whom } with *{ $with }*, for { $cost } Focus.
tactics_mended = { $own ->
    [true] **{ $name }** mends their own wounds with *{ $with }*, for { $cost } Focus.
   *[false] **{ $name }** mends { $whom } with *{ $with }*, for { $cost } Focus.
}
tactics_swept = The sweep reaches { $name }.
tactics_bound = { $name } is bound, with −{ $by } on the next attack
tactics_drained = { $name } drains { $amount } Focus from { $whom }
tactics_reinforced = { $name } joins the battle.
tactics_morale = { $name } { $success ->
    [true] holds firm.
   *[false] **breaks**.
}
tactics_from_ki = +{ $extra } for the Ki
tactics_wounded_at_most = This round's limit holds the wounds down
aim_tried = **{ $name }** { $aim ->
    [expose] tries to expose { $target }.
    [hinder] tries to hinder { $target }.
    [aid] tries to aid { $target }.
    [rally] tries to rally { $target }.
   *[advance] works towards the goal.
}
aim_exposed = { $name } is **exposed**: attacks on them have +{ $by }.
aim_hindered = { $name } is **hindered**: their next attack has −{ $by }.
aim_aided = { $name } is **aided**: their next attack has +{ $by }.
aim_rallied = **{ $name } is up again**, with { $by } health.
aim_advanced = That is { $by } { $by ->
    [one] step
   *[other] steps
} nearer the goal.

## Encounters

button_encounter = Foes and goals
button_tactics = { $on ->
    [true] Turn tactics off
   *[false] Turn tactics on
}
button_name_sides = Name the sides
button_keep_encounter = Keep this encounter
encounter_panel = ### The GM's desk: foes and goals
encounter_tactics = { $on ->
    [true] Tactics are on: guards, stunts with effects, brimming piles, minions and bosses.
   *[false] Tactics are off.
}
encounter_foes = **Foes:** { $none ->
    [true] none yet.
   *[false] { $names }.
}
encounter_goal = **Goal:** { $goal }.
encounter_goal_option = Goal: { $goal }
encounter_goal_list = Choose a goal
encounter_copies = { $copies ->
    [one] { $name }
   *[other] { $copies } × { $name }
}
encounter_copies_list = { $copies } at a press: change, or hide foes
encounter_at_a_press = Add { $copies } at a press
encounter_own_foe = One of the GM's own sheets
encounter_kept_list = Use an encounter that you have kept
encounter_forget = Forget: { $name }
encounter_gone = You no longer have that encounter.
encounters_full = You have kept { $most } encounters, which is the most. Forget one first.
encounter_too_late = That is for a battle that is being made ready.
hint_encounter_name = Bridge guards
field_side_name = A name for { $side }
hint_side_name = Leave it empty for the usual name.
threat_easy = **Threat: easy.** The players should win with little risk.
threat_even = **Threat: even.** The players win about two such fights in three.
threat_hard = **Threat: hard.** The players may well lose.
threat_deadly = **Threat: deadly.** The players should expect to lose.

## Rulings

button_rulings = Wound, heal, rule
ruling_panel =
    {"### "}Rulings
    -# These are part of the story. They do not mark the game as corrected.
ruling_none = No ruling can reach them now: they are out of this battle, or an attack is being answered.
ruling_whom_list = Choose a character
ruling_end_list = End the battle, or reveal a foe
ruling_health = { $boxes } health
button_wound = { $count } { $wound } { $count ->
    [one] wound
   *[other] wounds
}
button_heal = Heal { $count }
button_fell = Fell
button_rout = Rout
ruling_victory = Victory for { $side }
ruling_surrender = The others surrender to { $side }
ruling_escape = The others escape from { $side }
ruled_wound = **{ $name } takes { $count } { $wound } { $count ->
    [one] wound
   *[other] wounds
}.**
ruled_heal = { $name } recovers { $count } health.
ruled_fell = A blow that nobody could stop finds { $name }.
ruled_rout = { $name }'s nerve fails.
ruled_victory = The GM calls the battle.
ruled_surrender = The others lay down their arms before { $side }.
ruled_escape = The others slip away from { $side }.

## Dice that wait for the GM

button_wait_for_the_gm = { $on ->
    [true] Roll at once
   *[false] Dice wait for the GM
}
button_roll_as_it_is = Roll as it is
judging_about = { $on ->
    [true] -# A described action waits for the GM, who may give its roll a bonus.
   *[false] -# Dice fall at once. They can wait for the GM's bonus for a good description instead, which is slower.
}
judging_waiting = The dice of { $names } wait for the GM.
judging_ask = what does { $name }'s description earn?
judging_a_check = the check
judging_described = **{ $name }** makes ready: { $what }.
judging_judged = The GM gives { $name } **{ $by }** for that.
judging_lapsed = The moment for { $name }'s action has passed.

encounter_allies = **On the players' side:** { $names }.
encounter_forget_ask = Forget the encounter **{ $name }**? That cannot be undone.
encounter_name_taken = You have kept an encounter called { $name } already. Choose another name, or forget that one first.
