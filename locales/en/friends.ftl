## A Saga together: gifts, ghosts, the Warlord's shapes and duels.

friends_begins = You climb side by side, a floor a round. Before each you may lend a friend a die, which earns **honour** for the duel at the top. The fallen play on as ghosts.
friends_ask_gift = { $ghost ->
    [true] you are out of the fight, but have a die to give or take.
   *[false] will you lend a die before you fight?
}
friends_price = Lending costs you a die of your next roll, and an Ally gets two. It earns 1 honour, which is a die in the duel for the throne. Spend 1 honour to steal a die instead.
friends_do_give = { $lends ->
    [true] Lend { $dice ->
        [one] a die
       *[other] { $dice } dice
    } to
   *[false] Steal { $dice ->
        [one] a die
       *[other] { $dice } dice
    } from
} { $name }
friends_do_keep = Keep my dice
friends_do_gifts = Lend or steal a die
friends_other_gifts = Other gifts, and thefts
friends_field_gift = { $lends ->
    [true] How do you help?
   *[false] How do you get in their way?
}
friends_honour = honour { $honour }
friends_lent = { $more ->
    [true] +
   *[false] −
}{ $dice } { $dice ->
    [one] die
   *[other] dice
}
friends_ghost_title = **{ $name }** { $dead ->
    [true] haunts the stairs
   *[false] lies broken, and listens
}
friends_gave = { $ghost ->
    [true] From below,{" "}
   *[false] {""}
}**{ $name }** { $lends ->
    [true] lends **{ $other }** { $dice ->
        [one] a die
       *[other] { $dice } dice
    }.
   *[false] steals { $dice ->
        [one] a die
       *[other] { $dice } dice
    } from **{ $other }**.
}
friends_gifts_used = { $name } rolls { $dice } { $more ->
    [true] more
   *[false] fewer
}, for dice lent or stolen.
lesson_ghost = The fallen play on. Each round you may change one friend's next roll, at no cost. Nobody waits for you.

friends_shape = **{ $name }** has a shape for each of you, and falls if anyone beats theirs.
friends_shape_falls = **{ $name } destroys a shape of { $foe }.**
friends_warlord_falls = { $name } falls
friends_faced_him = It was too much to face { $names } in one night.

gambit_strike = Strike
gambit_feint = Feint
gambit_guard = Guard
friends_ask_gambit = choose your gambit, in secret.
friends_do_gambit = { $gambit }: beats { $beaten }
friends_do_instinct = Trust to instinct
friends_do_give_up = Yield or concede
friends_do_yield = Yield to { $name }
friends_field_gambit = How do you face them? All will read this.
friends_field_yield = Why do you stand aside?
friends_duel_title = **{ $throne ->
    [true] For the throne
   *[false] Rivals, for 3 honour
} · exchange { $exchange } of { $of }**
friends_duelling = { $throne ->
    [true] For the throne: { $names }
   *[false] Rivals: { $names } ({ $exchange } of { $of })
}
friends_hits = { $hits } { $hits ->
    [one] hit
   *[other] hits
}
friends_has_chosen = has chosen
friends_next_blow = *{ $technique }* rolls { $dice } { $dice ->
    [one] die
   *[other] dice
}, { $chi ->
    [6] and all of them hit
   *[other] hitting on { $chi } or less
}. If your gambit wins, it adds { $insight } { $insight ->
    [one] hit
   *[other] hits
}.
lesson_gambit = Most hits after three exchanges wins. Guess the others' gambits: the one that comes out ahead adds hits, and a stand-off adds none.
friends_exchange = **{ $exchange ->
    [1] The first exchange
    [2] The second exchange
   *[other] The last exchange
}**
friends_blow = { $name } { $gambit ->
    [strike] strikes
    [feint] feints
   *[guard] guards
} with *{ $technique }*{ $read ->
    [0] .
    [one] , and finds an opening worth a hit.
   *[other] , and finds an opening worth { $read } hits.
}
friends_score = { $last ->
    [true] Hits in all
   *[false] Hits so far
}: { $score }.
friends_rivalry_settled = **{ $name } has settled it with { $other }**, and gains { $honour } honour.
friends_yielded = **{ $name } yields to { $other }.**

## The week's Tower, a harder ascent and the risen

button_week = This week's Tower
week_about = the same Saga for everyone here, until Monday. Your first try counts.
week_title = { $name } tries this week's Tower
week_begins = { $counts ->
    [true] This is your first try at this week's Tower, and it counts for the board in the hall.
   *[false] You have tried this week's Tower already, so this one is for practice.
}
week_best = **The best of last week's Tower**
week_is_new = A new Tower is up: `/play` has it.
hall_list_week = This week's board
button_harder_ascent = Solo climb: a harder ascent
harder_ascent_about = For champions: a Saga in which every guard has a second quirk.
hall_harder = It was a harder ascent.
saga_twist = Every guard here also has this quirk. { $quirk }
saga_last_words = { $name }'s last words were: “{ $words }”

## What the server is told

notice_floor = { $floor ->
    [0] At the gate
   *[other] Floor { $floor } of { $top }
}
notice_throne = The Warlord has fallen, and the throne is empty
notice_standing = { $standing } of { $of } standing
news_death = **{ $name }** has died in the Tower, at the hands of { $foe }.
news_reign = **{ $name }** has taken the throne, and is the Warlord here.
news_abdication = **{ $name }** has conquered the Tower, and left its throne empty.
hall_deposed = { $player }: the reign of { $name } is over.
home_warlord = **{ $name }** reigns as Warlord.
home_deposed = Your { $name } has been deposed.

## Refusals

friends_gift_not_now = In a Saga together you have one gift a round, before your first roll.
friends_gift_too_late = A gift is for another fighter who is still standing.
friends_no_honour = Stealing a die costs 1 honour, and you have none.
friends_no_clash_due = No duel has all of its duellists ready.
friends_yield_to_an_ally = You can yield only to an Ally who is in the duel for the throne.
friends_keep_together = In a Saga together nobody waits or flees.
