## The Saga: styles

style_book = By the book
style_saga = Saga
style_short_saga = Short Saga
style_book_about = The game as it was written: nine floors, and little that heals.
style_saga_about = Nine floors of guards with quirks, a choice of stairs, and deceptions to see through.
style_short_saga_about = A Saga of three floors and the Warlord, for a first game or a lunch break.
saga_begins = { $short ->
    [true] This is a short Saga: three floors, then the Warlord, with no rest between floors and no flashbacks.
   *[false] This is a Saga: eight floors, then the Warlord. You catch your breath after each floor.
} A technique rests after use, and Insight recovers 2 boxes.
saga_restyled = **The climb begins again at the gate.** { $rules }
saga_restyled_book = **The climb begins again at the gate,** by the book.

## Quirks. A rule must fit the 100 characters of a list's description.

saga_quirk = **{ $name }:** { $rule }
quirk_armoured = Armoured
quirk_armoured_rule = You roll as if your Chi were 1 lower.
quirk_elusive = Elusive
quirk_elusive_rule = You roll as if your Kung-Fu were 1 lower.
quirk_stifling = Stifling
quirk_stifling_rule = Your techniques add no Chi.
quirk_rooted = Rooted
quirk_rooted_rule = No run of dice can break through them.
quirk_unsteady = Unsteady
quirk_unsteady_rule = Two numbers in a row, such as 3 and 4, break through and beat them at once.
quirk_wary = Wary
quirk_wary_rule = Your first die of each exchange is parried, so lead with a miss.
quirk_hungry = Hungry
quirk_hungry_rule = Each miss that you put forward gives them back a box.
quirk_clumsy = Clumsy
quirk_clumsy_rule = Each miss that you put forward spoils one of their hits.
quirk_mirroring = Mirroring
quirk_mirroring_rule = They gain whatever technique you use.
quirk_forgetful = Forgetful
quirk_forgetful_rule = Your techniques need no rest.
quirk_clouding = Clouding
quirk_clouding_rule = You can spend Insight only before a roll.
quirk_draining = Draining
quirk_draining_rule = You cannot mark their hits on Kung-Fu.
quirk_stilling = Stilling
quirk_stilling_rule = Each of your techniques works only once.
quirk_drilled = Drilled
quirk_drilled_rule = A face hits only once in an exchange, and its repeats are parried.
quirk_exacting = Exacting
quirk_exacting_rule = They roll a die more for each miss that you roll, up to three.

## The card

saga_resting = *{ $technique }* is resting.
saga_no_breakthrough_yet = No breakthrough until exchange 2.
saga_uncanny = uncanny
saga_uncanny_stair = **Uncanny:** it hides something, which a box of Insight can turn to your good.
saga_uncanny_fight = **Uncanny:** something here is not what it seems. See through it now, or it springs as you roll.
saga_stair = { $left ->
    [true] Left stair
   *[false] Right stair
}
saga_above = One stair leads up. { $quirk }
saga_undead_above = { $name } waits at the top.
saga_ask_stair = two stairs lead to floor { $floor }.
saga_odds_leave_out = What **{ $quirk }** adds is left out, since it depends on what the fighter does.
saga_do_see_through = See through it: 1 Insight
saga_do_parried = parried if played now
saga_form_parried = A { $face }: it is parried
saga_do_trips = spoils a hit
saga_do_feeds = heals them

## The story

saga_breath = { $name } rests: { $boxes }.
saga_parried = { $name } is parried
saga_fed = { $foe } feeds on a miss
saga_tripped = { $foe } trips, and loses a hit
saga_mirrored = { $foe } mirrors it.
saga_saw_quirk = **{ $name } spends Insight, and sees the flaw that { $foe } was hiding.** { $quirk }
saga_saw_illusion = **{ $name } spends Insight, and the illusion tears.** { $foe } is less than they seemed, by a Kung-Fu and a Chi.
saga_saw_false_stair = **{ $name } spends Insight, and finds the true stair behind the false one.** It is a quiet way up, and restores all Kung-Fu and Chi.
saga_sprung_quirk = **{ $foe } has been holding something back.** { $quirk }
saga_sprung_illusion = **The illusion drops.** { $foe } is more than they seemed, by a Kung-Fu and a Chi.
saga_sprung_false_stair = **The stair was false,** and gives way. { $name } loses a Kung-Fu and a Chi, though never the last.

## A tower of one's own

saga_prepare_panel = A floor of your own is the only way up, for everyone who has not yet seen its stairs. It has no quirk unless you give it one.
saga_prepare_quirk_list = Give a floor a quirk
saga_prepare_quirk = **{ $floor }:** choose a quirk. Each rule speaks to the fighter, who reads it from the stair below.
saga_quirk_list = Quirks
saga_no_quirk = No quirk

## Refusals

tower_style_settled = The style can change only before the first roll of a solo climb, and only to another one.
tower_no_stairs_due = Only a standing fighter in a Saga, who is between fights and has no stairs yet, can be shown some.
tower_which_stair = { $stairs ->
    [one] There is only one way up from here.
   *[other] Two stairs lead up from here. Choose one of them.
}
tower_one_or_two_stairs = A floor has one stair or two.
tower_unknown_guard = The Tower has no guard called “{ $name }”.
tower_stilled = This foe has seen that technique, and it will not work again.
tower_resting = That technique was used in the last exchange, and is resting.
tower_drained = This foe's hits cannot be marked on Kung-Fu.
tower_clouded = Against this foe, Insight can be spent only before a roll.
tower_nothing_hidden = Nothing is hidden here.
tower_no_time_for_flashbacks = A short Saga has no flashbacks.

saga_quirk_too_late = the stairs were shown already, so { $names } will meet the quirk that they showed
