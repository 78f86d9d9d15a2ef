## Shinobido: its words.

shinobi_name = Shinobido
shinobi_character = shinobi
shinobi_characters = shinobi
shinobi_list_command = `/shinobi list`
attribute_intellect = Intellect
attribute_wits = Wits
attribute_strength = Strength
attribute_agility = Agility
attribute_tenacity = Tenacity
attribute_charisma = Charisma
wound_bruising = bruising
wound_lethal = lethal
technique_strike = strike
technique_ambush = ambush
technique_ward = ward
term_weapon = weapon
term_technique = technique
term_specialty = specialty
term_bravo = Bravo
term_modifier = modifier
term_defense = Defense
term_ward = ward
term_rank = rank
term_damage = damage
term_surge = surge
term_difficulty = difficulty
term_opposed = their { $attribute }
term_group = group
term_ki = Ki
term_aid = aid
term_exposed = exposed
term_hindered = hindered
term_fatigue = fatigue
shinobi_bruising_wounds = Bruising wounds
shinobi_lethal_wounds = Lethal wounds
shinobi_value_focus = Focus
shinobi_value_defense = Defense
shinobi_value_bruising = count of bruising wounds
shinobi_value_lethal = count of lethal wounds
shinobi_title = { $host }'s Shinobido battle
shinobi_bare_hands = Bare hands
field_weapon = Weapon
field_specialty = Specialty

## Refusals

shinobi_bad_attribute = Each attribute must be from 1 to 8.
shinobi_bad_points = A player spreads 16 points, 1 to 5 on each attribute; this sheet has { $total } in all.
shinobi_bad_weapon = A weapon's bonus is 0 or 1 for a player, and 3 at most for a GM.
shinobi_bad_cost = A technique costs 1 to 4 Focus.
shinobi_bad_attack_attribute = A technique attacks with Agility, Intellect, Wits or Charisma.
shinobi_too_much = A sheet holds 3 specialties, 3 weapons and 4 techniques at most.
shinobi_dying = { $name } is dying, and cannot enter a battle. A rest heals them, if the story allows.
shinobi_gm_sheet = { $name } is a GM's character. A GM brings them in from the **GM's desk**.
shinobi_full = A battle holds at most { $most } shinobi, counting foes and those who have left.
shinobi_one_side = A battle needs at least two sides. Add a foe, or have someone join or change sides.
shinobi_not_in_battle = Nobody in the battle is called "{ $name }".
shinobi_entered = That shinobi has entered the battle already.
shinobi_join_between_turns = An attack is being answered. Join as soon as that is done.
shinobi_correct_between_turns = An attack is being answered. Do that as soon as it is done.
shinobi_bravo_outsider = Only the GM, or someone in the battle, can give a Bravo.
shinobi_bravo_self = Applause must come from someone else.
shinobi_bravo_held = They hold a Bravo already.
shinobi_draw_length = A charge names one amount for each of the { $piles } piles.
shinobi_forbidden_pile = That pile is older than this shinobi's entry, so they cannot draw from it.
shinobi_piles_emptied = Someone has taken that Focus first, so there is none left to charge.
shinobi_pile_too_small = A pile does not hold that much.
shinobi_draw_size = A charge draws 1 to { $rating } Focus.
shinobi_not_a_ward = That technique is not a ward.
shinobi_ward_attack = A ward cannot attack.
shinobi_ally = They are on the same side.
shinobi_late_ambush = An ambush can only be a shinobi's first turn.
shinobi_not_on_sheet = That is not on the sheet.
shinobi_unknown_gear = Nothing on the sheet is called "{ $name }".
shinobi_weapon_and_technique = An attack uses a weapon or a technique, not both.
shinobi_cannot_pay = That costs { $cost } Focus, and there is only { $focus }.
shinobi_bad_modifier = A modifier is a whole number from −10 to +10.
shinobi_correctable = In Shinobido, the GM can correct Focus, Defense, and bruising or lethal wounds.
shinobi_none = You have no shinobi here yet. `/shinobi create` makes one.
shinobi_which = Say which shinobi rolls, with the name option: { $names }.
shinobi_no_such_specialty = { $name } has no specialty called { $wanted }.
shinobi_no_such_foe = No foe, and no sheet of yours, is called { $name }.
shinobi_role_of_a_player = Only a GM's character can be a minion or a boss.
shinobi_needs_tactics = That needs the house rule **tactics**, and this battle is by the book.
shinobi_minion_charge = A minion cannot draw on the piles.
shinobi_guarded = Someone is guarding them, and must be attacked instead.
shinobi_support_attack = That technique is for an ally, and cannot attack.
shinobi_not_a_support = That technique is not a guard or a mend.
shinobi_not_an_ally = That is for an ally who is standing.
shinobi_quick_already = A turn has one quick action, and this one has had it.
shinobi_cannot_guard = A guard protects someone else, and neither of the two may be guarding or guarded already.
shinobi_nothing_to_mend = They have no wound that this could heal.
shinobi_hinder_the_leader = A group attacks as one. Hinder the minion who leads it.
shinobi_cannot_rally = A rally is for an ally who is down, once in a battle. Minions and bosses cannot be rallied.
shinobi_rally_attribute = A rally takes Charisma.
shinobi_no_objective = This side has no objective.
shinobi_goal_needs_a_player = A goal is for the players' side, and this battle has no player in it.
shinobi_goal_needs_a_boss = The goal is to fell the boss, and there is none. Add a boss, or choose another goal.
shinobi_side_is_out = That side has nobody standing.
shinobi_no_battle = There is no battle here. `/battle start` opens one.

## Sheets

shinobi_career = { $battles } { $battles ->
    [one] battle
   *[other] battles
} · { $won } won
shinobi_form_create = A new shinobi
shinobi_hint_specialty = Optional: rooftops, poisons, forgery…
shinobi_own_specialties = Yours: { $names }
shinobi_ratings = Health { $health } · Focus { $focus }
shinobi_gms = a GM's character
shinobi_specialties = Specialties: { $names }
shinobi_edge = +{ $bonus } to hit, { $wound }
shinobi_art = { $kind }, { $cost } Focus
shinobi_harm = { $wound }, by { $attribute }
shinobi_edit_main = -# Each change is saved at once. **Home** opens a battle.
shinobi_editing = Editing **{ $name }**.
shinobi_raise = { $gm ->
    [true] Set
   *[false] Raise
} { $name }
shinobi_edit_attribute = { $gm ->
    [true] Set **{ $name }** to:
   *[false] Where does the point for **{ $name }** come from?
}
shinobi_take_from = Take from { $name }
shinobi_attribute_list = Change an attribute
shinobi_gear_list = Change a weapon or technique
shinobi_price_list = Its kind and cost
shinobi_harm_list = Its wound and attribute
button_specialties = Name and specialties
button_add_weapon = Add a weapon
button_add_technique = Add a technique
button_remove = Remove
button_gm_sheet = { $gm ->
    [true] Make it a player's
   *[false] Make it a GM's character
}

## The lobby

shinobi_lobby_title = ### Before the battle: { $count } of { $most } shinobi
shinobi_lobby_gm = The GM is { $gm }.
shinobi_lobby_no_foes = If no foe is added, each player gets an even match.
way_squad_battle = Squad battle
way_squad_battle_about = A whole side acts at once, with guards, stunts and brimming piles.
way_battle_by_the_book_about = One turn at a time, and all against all unless you take sides.
shinobi_one_house_rule = { $sides ->
    [true] by sides, without tactics
   *[false] turn by turn, with tactics
}
shinobi_sides_about = { $on ->
    [true] A whole side acts at once, in any order.
   *[false] Shinobi act one at a time.
}
button_by_sides = { $on ->
    [true] Fight turn by turn
   *[false] Fight by sides
}
button_fight_by_sides = Fight by sides
shinobi_intro = ### The battle
shinobi_own_side = own side
shinobi_alone = on their own
shinobi_side = Side: { $side }
shinobi_side_list = Choose your side (optional)
button_battle = Battle
shinobi_about = ninja fight over the Ki that they spend, against friends or the bot.
button_add_own_foe = Add a foe of my own
shinobi_modifier_list = Make this turn's roll easier or harder
shinobi_modifier_option = { $by } to the roll
shinobi_foe_list = Add a foe
button_be_the_gm = Be the GM
button_one_squad = Put all players on one side
button_drop_foes = Remove the foes

## The card

shinobi_round = Round { $round }
shinobi_status_standing = standing
shinobi_status_down = down
shinobi_status_withdrawn = withdrawn
shinobi_health = Health { $boxes }
shinobi_bruising = { $count } bruising
shinobi_lethal = { $count } lethal
shinobi_holds_bravo = Bravo +1
shinobi_under_attack = **under attack**
shinobi_surging = surging
shinobi_stats = Defense { $defense } · Focus { $focus }
shinobi_pile = **Ki pile { $number }:** { $count ->
    [0] empty
   *[other] { $beads }
} · for { $who }
shinobi_pile_everyone = everyone
shinobi_pile_nobody = nobody standing
shinobi_pile_also = those above{ $none ->
    [true] {""}
   *[false] , and { $names }
}
shinobi_modifier_set = The GM's modifier for this turn: { $by }
shinobi_ask_turn = it is { $name }'s turn.
shinobi_ask_plan = what will { $name } do next turn?
shinobi_ask_answer = { $foe } attacks { $name }: ward, or accept?
shinobi_ask_fall = { $name } is going down. A Valiant Surge may keep them standing, but makes every later wound lethal.
shinobi_whom = **{ $means }**: against whom?
shinobi_stunt_menu = Which attribute does the stunt test? The table says what it achieves.
lesson_battle = Choose an attack and describe it, and then the dice fall. Each hit can cost health, and with none left a shinobi is down.
lesson_ki = Focus that is spent lies on the Ki pile. Anyone may charge from it, friend or foe.
lesson_ki_with_tactics = Spent Focus lies on the Ki pile, for friend or foe to draw. At 6 it brims, and the next to attack seizes it all for a crushing blow.
lesson_ward = A ward spends Focus to make this one attack harder.
shinobi_split_menu = Draw up to { $rating } Focus, from the piles that you can reach.
shinobi_split_list = Choose what to draw
shinobi_one_more = One more from pile { $pile }
shinobi_from_pile = { $amount } from pile { $pile }
shinobi_specialty = +1 with a specialty · { $name }
shinobi_specialty_named = This roll has +1 for **{ $name }**.
shinobi_do_attack = { $varies ->
        [true] Up to { $chance }
       *[false] { $chance } to hit
    }{ $cost ->
        [0] {""}
       *[other] , { $cost } Focus
    } · { $kind ->
        [ambush] Ambush:{" "}
        [bind] Bind:{" "}
        [sweep] Sweep:{" "}
        [drain] Drain:{" "}
       *[false] {""}
    }{ $name }
shinobi_do_target = { $chance } to hit, { $boxes } health · { $name }
shinobi_do_charge = Charge { $total } Focus
shinobi_do_split = Charge another way
shinobi_do_stunt = Stunt
shinobi_do_pass = Pass
shinobi_do_withdraw = Withdraw
shinobi_do_ward = Ward, { $cost } Focus: { $chance } to be hit · { $name }
shinobi_do_accept = Accept: { $chance } to be hit
shinobi_do_surge = Surge: { $chance } to stand
shinobi_do_go_down = Accept the fall
button_bravo = Bravo
order_ward = Wards
order_ward_ask = Wards: ask me each time
order_ward_advised = Wards: when the bot advises it
order_ward_never = Wards: never
order_ward_with = Wards: always { $name }
order_surge = Surge
order_surge_ask = Surge: ask me
order_surge_always = Surge: always
order_surge_never = Surge: never
shinobi_form_attack = { $means } against { $target }
shinobi_form_stunt = A stunt of { $attribute }
shinobi_form_surge = Valiant Surge
shinobi_field_describe = Describe it. The dice come after.

## The story

shinobi_sum = green { $green } − red { $red }{ $terms } = { $total }
shinobi_outcome = { $success ->
    [true] **Success**
   *[false] **Failure**
}{ $steps ->
    [0] {""}
    [one] , with 1 dramatic step
   *[other] , with { $steps } dramatic steps
}
shinobi_check_list = Roll a check
shinobi_form_check = A check of { $attribute }
shinobi_field_specialty = Type a specialty that applies, for +1
shinobi_field_modifier = Modifier
shinobi_hint_modifier = From -10 (hard) to +10 (easy)
shinobi_check = **{ $name }** makes a check
shinobi_initiative = Wits sets the order: { $order }.
shinobi_joined = **{ $name }** joins the battle, and Ki pile { $pile } opens.
shinobi_attacked = **{ $name }** { $ambush ->
    [true] ambushes
   *[false] attacks
} { $target } { $bare ->
    [true] bare-handed
   *[false] with *{ $with }*
}{ $cost ->
    [0] .
   *[other] , for { $cost } Focus.
}
shinobi_side_up = It is the turn of { $side }.
shinobi_reaches = { $name }'s attack reaches { $target }.
shinobi_forestalled = { $target } is down before the attack arrives, so { $name } chooses again.
shinobi_using = Specialty: { $name }.
shinobi_alert = { $name } { $success ->
    [true] sees it coming
   *[false] is **surprised**
}
shinobi_warded = **{ $name }** wards with *{ $with }*, for { $cost } Focus.
shinobi_attack_roll = { $success ->
    [true] **A hit**
   *[false] **A miss**
}
shinobi_attack_roll_by = **{ $name } { $success ->
    [true] hits
   *[false] misses
}**
shinobi_soak = **shrugged off**
shinobi_wounded = **{ $name } takes { $count } { $wound } { $count ->
    [one] wound
   *[other] wounds
}**
shinobi_wounds_sum = Wounds: 1, { $extras }
sum_of_attack = Attack
sum_of_soak = Soak
sum_of_alertness = Wits
sum_of_morale = Morale
shinobi_from_attack = +{ $extra } for the attack
shinobi_from_soak = +{ $extra } for the soak
shinobi_surged = **{ $name }** attempts a Valiant Surge.
shinobi_surge_roll = { $success ->
    [true] **Still standing**
   *[false] **Not enough**
}
shinobi_stunt = **{ $name }** tries a stunt.
shinobi_down = **{ $name } is down.**
shinobi_charged = **{ $name }** charges { $total } Focus.
shinobi_passed = { $name } passes.
shinobi_withdrew = **{ $name }** withdraws.
shinobi_bravo = Bravo from { $by }! { $name } has +1 on the next attack roll.
shinobi_modified = The GM gives { $name }'s roll a modifier of { $by }.
shinobi_won = **The field belongs to { $side }.**
button_fight_again = Fight again
shinobi_end_won = ### Victory for { $side }, in round { $rounds }
shinobi_end_early = ### The battle was left unfinished
shinobi_end_wounds = { $count } lethal { $count ->
    [one] wound
   *[other] wounds
}{ $dying ->
    [true] : dying
   *[false] {""}
}
shinobi_end_rest = Bruises clear and Focus returns. Lethal wounds stay until a **Rest**, under My characters.

## Odds

shinobi_odds_title = **{ $name } against { $target }**
shinobi_odds = { $ward ->
    [0] {""}
   *[other] through a ward of { $ward },{" "}
}{ $chance } to hit, { $wounds } wounds expected
shinobi_chronicle_title = The battle of { $names }

shinobi_drop_technique_ask = Drop **{ $name }**? What you wrote about it goes too.
side_cranes = the Cranes
side_foxes = the Foxes
side_moths = the Moths
side_foes = the Foes
