## The Tower: its words.

tower_name = The Tower
tower_character = fighter
tower_characters = fighters
tower_list_command = `/fighter list`
seat_tower = the Tower
track_kung_fu = Kung-Fu
track_chi = Chi
track_insight = Insight
track_gu = Gu
flashback_look = Look
flashback_drive = Drive
flashback_ally = Ally
flashback_rival = Rival
house_together = Together
house_together_about = Everyone fights at once, a floor a round, so nobody waits for a turn.
house_one_floor = One floor
house_one_floor_about = A turn ends with every fight, so all climb side by side and most games end in a duel.
house_second_breath = Second breath
house_second_breath_about = Recover some boxes after each floor.
house_old_friends = Old friends
house_old_friends_about = Ally and Rival flashbacks work at any time.
house_fading_insight = Fading insight
house_fading_insight_about = Insight recovers less as it is spent. Much harder.
tower_bonus = +{ $points } { $track }
tower_undead_name = Undead { $name }
tower_warlord_name = Warlord { $name }
tower_title_solo = { $name } climbs the Tower
tower_title_lobby = { $host }'s Game of Death
tower_title_group = The Game of Death: { $names }
tower_floor = { $floor ->
    [0] Gate
   *[other] Floor { $floor }
}
tower_defaults =
    Style: { $style }
    { $pace }
    House rules: { $rules }
tower_style = Style: { $style }
tower_pace = Pace: { $quick ->
    [true] quick
   *[false] die by die
}
tower_servers_pace = Pace: { $quick ->
    [true] quick
   *[false] each player's choice
}

## Sheets

tower_technique_number = Technique { $number }
tower_form_create = A new fighter
tower_hint_name = Lin the Unbowed
tower_hint_look = What do people notice first?
tower_hint_drive = Why climb, when nobody comes back?
tower_hint_ally = Bao: we shared a master
tower_hint_rival = Shen: he burned our school
tower_hint_technique = Iron Crane Splits the Sky
tower_spread_insight = Insight { $insight }, leaving { $left } points
tower_spread_rest = Kung-Fu { $kung_fu } · Chi { $chi }
tower_spread_rest_list = Kung-Fu and Chi
tower_bonus_list = Its three points
tower_edit_main = -# Kung-Fu is how many dice you roll; a die hits on your Chi or less; Insight brings boxes back. **Home** starts a climb.
tower_edit_technique = Editing **{ $name }**. Its bonus lasts for one exchange.
tower_low_insight = **A friendly warning:** with Insight { $insight }, a fighter almost never reaches the top by the book, because little else heals. A Saga is kinder.
tower_career = { $climbs } { $climbs ->
    [one] climb
   *[other] climbs
} · highest floor { $highest } · { $thrones } { $thrones ->
    [one] throne
   *[other] thrones
}
button_story = Name and story
button_solo_climb = Solo climb
tower_solo_about = fight your way up the pagoda to the Warlord, { $style ->
    [short_saga] in a short Saga of three floors. Start here.
    [saga] in a Saga of nine floors.
   *[book] by the book.
}
button_group_climb = Group climb
tower_group_about = the same Tower with friends, who all fight at once, as allies and rivals.
button_chances = Chances on each floor
button_new_name = Invent a name

## The lobby

tower_lobby_title = ### At the gate: { $count } of { $most } fighters
tower_lobby_tower = The Tower is played by { $player }.
tower_lobby_rules = House rules
way_saga = Saga together
way_saga_about = All fight at once up nine floors, lend each other dice, and duel for the throne.
way_short_saga = Short Saga together
way_short_saga_about = The same in three floors and the Warlord.
way_book_about = The game as it was written: one fighter at a time.
way_solo = Solo climb: { $style }
tower_bond_missing = { $bond } “{ $name }” is not here.
tower_bond_near = If that is { $name }, choose them below.
tower_lobby_point = Name an Ally to help, or a Rival to duel
button_play_the_tower = Play the Tower
tower_intro = ### The gate
tower_intro_rules = House rules: { $rules }.

## The card

tower_fight_title = **Floor { $floor } · { $duel ->
    [true] duel ·{" "}
   *[false] {""}
}exchange { $exchange }**
tower_standing_title = **{ $name }** { $floor ->
    [0] stands at the gate
   *[other] stands on floor { $floor }
}
tower_flashbacks_left = Flashbacks left: { $flashbacks }
tower_floors_heading = **The tower** (Kung-Fu/Chi/Insight)
tower_round_heading = **Round { $round }** (Kung-Fu/Chi/Insight)
tower_queued = waits to face the Warlord
tower_against = **against** { $foe }
tower_warlord_wounds = Floor { $floor } · the Warlord · { $kung_fu }/{ $chi }, Gu { $gu }
tower_status_standing = standing
tower_status_broken = broken
tower_status_dead = dead
tower_status_left = left
tower_cancelled = cancelled
tower_suggestion = My suggestion:
tower_suggested_scene =
    { $room }
    “{ $warning }”
tower_insight_menu = A box of Insight restores Kung-Fu or Chi, and cancels the other side's technique.
lesson_fight = A technique sets how many dice you roll, and which faces hit. Whoever runs out of Kung-Fu or of Chi falls.
lesson_dice = Each hit marks one of your foe's boxes. Put the dice forward in turn and describe each, or play the exchange and describe it once.
lesson_mark = A hit costs you a box. Less Kung-Fu is fewer dice, less Chi is fewer hits, and with none of either you fall.
lesson_insight = Insight heals you and cancels your foe's technique. It seldom comes back, so it is best kept until you are badly hurt.
lesson_breakthrough = Numbers in a row, such as 2, 3 and 4, are a breakthrough. It beats a guard at once, and throws a fighter down the stairs.
lesson_gu = Gu is sorcery: each box of it lets a foe copy a technique that any fighter has shown. Insight cancels the copy.
lesson_stairs = Each stair leads to a different guard, whose quirk changes one rule of that fight. You meet only one of them.
lesson_throne = One fighter ends the game on the throne. Whoever reigns is the Warlord that other people's climbs here must face.

tower_ask_move = the stairs are clear.
tower_ask_duel = { $rival } is a rival, and bars the stairs.
tower_ask_scene = set the scene for floor { $floor }.
tower_ask_declare = choose a technique for { $name }.
tower_ask_next_technique = which technique will { $name } take up next?
tower_ask_next_climb = { $name } will climb the moment that their turn comes, in words that you can write now.
tower_plan_climb = Climb the stairs
tower_ask_gu = spend a box of Gu to copy a technique, or attack without.
tower_ask_breakthrough = your dice hold a run. Break through { $foe }?
tower_ask_put = put a die forward, or play them all.
tower_ask_plan = the dice are rolled. Tell your side of the exchange.
tower_ask_mark = { $name } is hit: mark a box.
tower_ask_thrown = mark a box: the breakthrough has { $hits ->
    [one] one hit
   *[other] { $hits } hits
} still to land.
tower_ask_fall = { $name } is falling. Recover, or accept it.
tower_ask_challenge = the Warlord is dead. Duel { $champion } for the throne, or concede.
tower_ask_epilogue = the throne is empty. Take it, or walk away?

tower_do_climb = Climb to { $top ->
    [true] the Warlord
   *[false] floor { $floor }
}
tower_do_duel = Duel { $name }
tower_do_wait = Wait: end my turn
tower_do_concede = Concede
tower_do_flee = Flee{ $group ->
    [true] : down a floor
   *[false] {" "}the Tower
}
tower_do_attack = Attack plainly
tower_do_technique = { $dice } { $dice ->
        [one] die
       *[other] dice
    }, { $chi ->
        [1] hit on 1
        [6] all hit
       *[other] hit 1–{ $chi }
    }{ $insight ->
        [0] {""}
       *[other] , +{ $insight } Insight
    } · { $title }
tower_do_breakthrough = Breakthrough: clear this floor
tower_do_throw = Breakthrough: down { $floors } { $floors ->
    [1] floor
   *[other] floors
}, { $hits } { $hits ->
    [one] hit
   *[other] hits
}
tower_do_plan = { $bonus } · { $title }
tower_do_decline = Decline: fight it out
tower_do_put = { $hit ->
    [true] Hit
   *[false] Miss
}
tower_do_mark_kung_fu = Lose Kung-Fu: down to { $left } { $left ->
    [one] die
   *[other] dice
}
tower_do_mark_chi = Lose Chi: hit on { $left } or less
tower_do_mark_insight = Lose Insight: { $left } left, heals nothing
tower_seat_about = **Play the Tower** makes you the guards and the Warlord, in place of your fighter. **Join** changes back.
tower_do_mark_last = { $track }: empty it, { $saved ->
    [true] then use Insight
   *[false] and fall
}
tower_do_insight = Insight: { $boxes ->
        [0] cancel their technique
       *[other] +{ $boxes } { $track }{ $cancels ->
            [true] , cancel technique
           *[false] {""}
        }
    }
tower_do_flashback = { $name } flashback: heal fully
tower_do_accept = Accept the fall
tower_do_reign = Reign as the Warlord
tower_do_abdicate = Abdicate
tower_do_scene = Set the scene
tower_do_suggestion = Use the suggestion
tower_do_no_scene = Go straight to the fight
tower_do_spend_insight = Spend Insight: heal or cancel
button_play_the_exchange = Play the exchange
button_haunt = Play my undead

order_mark = Marking hits
order_mark_ask = Marking hits: ask me each time
order_mark_advised = Marking hits: as the bot advises
order_mark_kung_fu = Marking hits: on Kung-Fu
order_mark_chi = Marking hits: on Chi
order_mark_higher = Marking hits: on the higher track
order_fall = At a fall
order_fall_ask = At a fall: ask me each time
order_fall_insight = At a fall: Insight, ask before Drive
order_fall_insight_then_drive = At a fall: spend Insight, then Drive

order_gu_ask = Gu: ask me each time
order_gu_advised = Gu: as the bot advises
order_gu_never = Gu: never
order_throw = The Warlord's breakthrough
order_throw_ask = Breakthrough: ask me each time
order_throw_advised = Breakthrough: as the bot advises
order_throw_never = Breakthrough: never

## Playing the Tower's side

button_prepare = Prepare floors
tower_prepare_panel =
    {"**"}Your floors**
    Write a floor ahead, or let my scene stand, and no fighter has to wait for it. What you write stays private until someone climbs to it, and is kept for your next game as the Tower.
tower_prepared_floor = { $floor ->
    [9] The Warlord
   *[other] Floor { $floor }
}
tower_floor_unprepared = you will be asked
tower_floor_stands = the bot's scene stands
tower_floor_written = **written**
tower_prepare_list = Write a floor
button_let_the_rest_stand = Let the bot's stand for the rest
button_ask_for_the_rest = Ask me for the rest
button_play_guards = Play a friend's guards
tower_guards_panel = Your fighter is out, but you can be whoever stands in a friend's way. You set their scenes and fight as their guards, up to the Warlord's door.
button_take_guards = Guard against { $name }
button_give_guards_back = Stop guarding against { $name }
tower_guards_taken = { $player } { $takes ->
    [true] now plays
   *[false] no longer plays
} { $name }'s guards.

## Forms

tower_form_put = A { $face }: { $hit ->
    [true] it hits
   *[false] it misses
}
tower_field_put = { $hit ->
    [true] How does the blow land?
   *[false] How does the blow fail?
}
tower_form_last_blow = A { $face }: the last blow
tower_field_last_blow = This blow ends the fight. How does it land?
tower_form_exchange = The exchange: { $hits } { $hits ->
    [one] hit
   *[other] hits
}, { $misses } { $misses ->
    [one] miss
   *[other] misses
}
tower_field_exchange = How do you fight this exchange?
tower_form_breakthrough = Breakthrough
tower_field_breakthrough = Through the floor, or the ceiling?
tower_field_declare = How do you take up your technique?
tower_field_gu = How does the guard attack, or copy?
tower_field_insight = What do you see, or understand?
tower_form_flashback = Flashback: { $name }
tower_field_look = How do you look as you enter?
tower_field_drive = What do you remember that drives you on?
tower_field_ally = What do you remember of your ally?
tower_field_rival = What do you remember of your rival?
tower_form_epilogue = Epilogue
tower_field_reign = What kind of Warlord do you become?
tower_field_abdicate = Where do you go, and what do you leave?
tower_form_fatality = Fatality: { $foe }
tower_field_room = The room
tower_field_warning = The warning
tower_field_guard = Their name
tower_form_point = { $ally ->
    [true] Ally
   *[false] Rival
}: { $name }

## The story

tower_rolled_off = The Insight roll-off sets the order: { $order }.
tower_met = Floor { $floor }{ $group ->
    [true] : { $name }
   *[false] {""}
}
tower_duel = { $throne ->
    [true] For the throne
   *[false] Rivals
}: { $name } against { $foe }
tower_warning = **{ $name }:** “{ $words }”
tower_guarded_by = **{ $name }** bars the way.
tower_throne_room = The last door is not locked. { $name } climbed these same stairs once, and has been listening for footsteps ever since.
tower_throne_warning = I stood where you are standing, and I meant every word, just as you do.
tower_mirror_room = The last door is not locked. { $name } won this throne once, and left something sitting on it: the part that wanted it most. It wears the same face, and it has not slept since.
tower_mirror_warning = You went down the stairs and called it freedom. I stayed, and I know every blow you have.
tower_meeting = **{ $name }** meets { $ally ->
    [true] an ally
   *[false] a rival
}: **{ $other }**.
tower_signpost = Floor { $floor }: **{ $name }** against { $foe }
tower_paired = **The throne is empty.** For it: { $pairs }.
tower_pair = { $name } against { $foe }
tower_bye = { $name } has a bye.
tower_climbed = { $name } climbs back to floor { $floor }.
tower_waited = { $name } waits.
tower_conceded = { $name } concedes, and leaves the tower.
tower_fled = { $name } flees { $group ->
    [true] down the stairs.
   *[false] the tower.
}
tower_declared = { $name } { $gu ->
    [true] spends Gu to copy
   *[false] takes up
} *{ $technique }* ({ $bonus }).
tower_rolled = { $name } rolls { $faces }, { $chi ->
    [1] hitting on 1
    [6] all hits
   *[other] hitting on 1–{ $chi }
}
tower_broke_through = **{ $name }** breaks through { $foe }{ $hits ->
    [0] !
    [one] , with one hit!
   *[other] , with { $hits } hits!
}
tower_insight = { $name } spends Insight: { $effects }
tower_recovers = recovers { $boxes } { $track }
tower_cancels = cancels a technique
tower_averted = a blow never reaches { $name }
tower_flashback = **{ $name }** has a flashback ({ $kind }), and is whole again.
tower_beaten = **{ $name } falls.**
tower_fell = { $hits ->
    [0] {""}
    [one] One more hit lands.{" "}
   *[other] { $hits } more hits land.{" "}
}**{ $name } { $dead ->
    [true] is killed
   *[false] is broken
}** by { $foe }.
tower_fatality = { $name } deals { $foe } the final blow.
tower_dropped = { $name } crashes down to { $floor ->
    [0] the gate
   *[other] floor { $floor }
}.
tower_second_breath = { $name } finds a second breath: { $boxes }.
tower_rose = { $name } rises again, as the undead guard of floor { $floor }.
tower_helped = **{ $ally }** holds out a hand, and **{ $name }** stands again, whole.
tower_lost_the_race = { $name } is too far below, and has lost the race.
tower_reigns = **{ $name } takes the throne.**
tower_abdicates = **{ $name } leaves the throne empty.**
tower_haunts = { $player } now plays { $name }.
tower_pace_quick = The pace is now quick: a whole exchange at a time.
tower_pace_die_by_die = The pace is now die by die.

## The end

button_climb_again = Climb again
tower_end_reign = ### { $name } is the new Warlord
tower_end_abdicate = ### { $name } has conquered the Tower, and walked away
tower_end_tower = ### The Tower stands
tower_end_early = ### The climb was left unfinished
tower_end_champion = **{ $name }** is the champion.
tower_end_dead = **{ $name }** died on floor { $floor }.
tower_end_broken = **{ $name }** lies broken on floor { $floor }.
tower_end_left = **{ $name }** left, with { $cleared } of { $floors } floors cleared.
tower_end_standing = **{ $name }** still stands, with { $cleared } of { $floors } floors cleared.
tower_end_deeds = { $exchanges } { $exchanges ->
    [one] exchange
   *[other] exchanges
} fought, { $breakthroughs } { $breakthroughs ->
    [one] breakthrough
   *[other] breakthroughs
}.

## Odds, the map and the hall

tower_odds_title = **{ $name }'s next roll**, with the boxes as they are now
tower_odds_line = { $title }: { $dice } { $dice ->
    [one] die
   *[other] dice
}, { $hits } hits expected
tower_odds_run = { $chance } to break through
tower_estimate = **{ $name } wins { $wins }% ± { $margin }** of { $climbs } simulated solo climbs.
tower_estimate_floor = Floor { $floor }: { $on_it } once there, { $from_the_gate } from the gate
tower_estimate_method = -# Played as the highlighted buttons advise. The margin is a 95% interval.
map_fighter = Fighter { $number }
map_the_warlord = The Warlord
map_warlord = Kung-Fu { $kung_fu } · Chi { $chi } · Gu { $gu }
map_warlord_fallen = has fallen
map_alt = The { $floors ->
    [9] nine
   *[4] four
} floors of the pagoda. At the top, { $name }: { $wounds }.
map_undead = undead
map_champion = champion
hall_title = ### The hall of the Tower
hall_warlord = **{ $name }** ({ $player }) reigns as Warlord.
hall_no_warlord = No champion holds the throne.
hall_empty = Nobody yet. A solo climb is where it starts.
hall_list_champions = Champions
hall_list_highest = Highest climbs
hall_list_fallen = The fallen
hall_fighter = **{ $name }** ({ $player })
hall_reigned = { $who } took the throne.
hall_abdicated = { $who } won, and walked away.
hall_dead = { $who } died on floor { $floor }.
hall_broken = { $who } was broken on floor { $floor }.
hall_left = { $who } left after floor { $floor }.

## Refusals

tower_full = The tower takes { $most } fighters, and it has them.
tower_group_needs_a_server = Nobody else could join a climb here. Open it in a server, or climb alone with `/tower enter`.
tower_party_size = A climb needs 1 to { $most } fighters. Press Join to bring one.
tower_bad_levels = Kung-Fu, Chi and Insight must add up to 9, with at least 1 each; these are { $kung_fu }, { $chi } and { $insight }.
tower_bad_bonus = A technique's bonuses must add up to 3; these add up to { $total }.
tower_rival_first = A rival shares this floor, and must be duelled first.
tower_no_rival = There is no rival on this floor to duel.
tower_wait_alone = There is nobody to wait for.
tower_stalling = Everyone has stalled in turn: someone must roll dice before anyone waits or flees again.
tower_not_your_technique = That technique cannot be declared here.
tower_no_flight = A challenger can flee only from the Tower's side, and only before the first roll.
tower_no_runs = The dice do not hold the runs for that breakthrough.
tower_no_die = That die is spent, or is not in the pool.
tower_no_box = That track has no unmarked box.
tower_no_insight = There is no Insight left.
tower_insight_track = Insight restores Kung-Fu or Chi.
tower_insight_empty_track = At a fall, Insight must restore the empty track.
tower_insight_idle = Insight would neither recover a box nor cancel a technique.
tower_no_flashbacks = The Tower's side has no flashbacks.
tower_flashback_used = That flashback is spent.
tower_flashback_not_now = That flashback cannot be used here and now.
tower_flashback_unhurt = A flashback needs a marked box to restore.
tower_finish_the_fight = There is a fight to finish before you can climb. `/game status` brings its card down.
tower_not_your_undead = Only a dead fighter's own player can take that seat.
tower_point_gone = That fighter has left the lobby.
tower_point_self = Choose a fighter other than your own.
tower_correctable = In the Tower, the GM can correct Kung-Fu, Chi or Insight.
tower_not_the_tower = Only whoever plays the Tower's side can prepare its floors.
tower_not_out = That is for a player whose fighter is no longer standing.
tower_no_guards_left = That fighter has no guards left to meet.
tower_which_foe = The Tower is in several fights. **Seats**, on the GM's desk, lists each fighter's foes.
tower_no_such_fight = { $name } has no turn open, and is in no fight.
tower_not_here = The game here is not a climb of the Tower.
