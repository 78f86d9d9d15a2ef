## The Tower: its words.

track-kung_fu = Kung-Fu
track-chi = Chi
track-insight = Insight
track-gu = Gu
flashback-look = Look
flashback-drive = Drive
flashback-ally = Ally
flashback-rival = Rival
house-one_floor = One floor
house-one_floor-about = A turn ends with every fight, so all climb side by side and most games end in a duel. Without it, one fighter may win before others have moved.
house-second_breath = Second breath
house-second_breath-about = Recover some boxes after each floor.
house-old_friends = Old friends
house-old_friends-about = Ally and Rival flashbacks work at any time.
house-fading_insight = Fading insight
house-fading_insight-about = Insight recovers less as it is spent. Much harder.
tower-undead-name = Undead { $name }
tower-warlord-name = Warlord { $name }
tower-title-solo = { $name } climbs the Tower
tower-title-group = The Game of Death
tower-floor = { $floor ->
    [0] Gate
   *[other] Floor { $floor }
}

## Sheets

tower-technique-number = Technique { $number }
tower-form-create = A new fighter
tower-hint-name = Lin the Unbowed
tower-hint-look = What do people notice first?
tower-hint-drive = Why climb, when nobody comes back?
tower-hint-ally = Bao: we shared a master
tower-hint-rival = Shen: he burned our school
tower-hint-technique = Iron Crane Splits the Sky
tower-spread-insight = Insight { $insight }, leaving { $left } points
tower-spread-rest = Kung-Fu { $kung_fu } · Chi { $chi }
tower-spread-rest-list = Kung-Fu and Chi
tower-bonus-list = Its three points
tower-edit-main = -# Kung-Fu is how many dice you roll; a die hits on your Chi or less; Insight brings boxes back. `/tower enter` starts a climb.
tower-edit-technique = Editing **{ $name }**. Its bonus lasts for one exchange, as often as you like.
tower-low-insight = **A friendly warning:** with Insight { $insight }, a fighter almost never reaches the top, because little else heals. It is legal, and makes a fine tragedy.
button-story = Name and story
button-new-name = Invent a name

## The lobby

tower-lobby-title = ### At the gate: { $count } of { $most } fighters
tower-lobby-tower = The Tower is played by { $player }.
tower-lobby-pace-die_by_die = **Pace: die by die.** Each die is narrated in turn. The quick pace needs far fewer posts.
tower-lobby-pace-quick = **Pace: quick.** Each player orders and narrates a whole exchange at once.
tower-lobby-point = Name your Ally or Rival (optional)
button-pace-quick = Switch to the quick pace
button-pace-die_by_die = Switch to die by die
tower-intro = ### The gate
tower-intro-rules = House rules: { $rules }.

## The card

tower-fight-title = **Floor { $floor } · { $duel ->
    [true] duel ·{" "}
   *[false] {""}
}exchange { $exchange }**
tower-standing-title = **{ $name }** { $floor ->
    [0] stands at the gate
   *[other] stands on floor { $floor }
}
tower-flashbacks-left = Flashbacks left: { $flashbacks }
tower-floors-heading = **The tower** (Kung-Fu/Chi/Insight)
tower-warlord-wounds = Floor 9 · the Warlord · { $kung_fu }/{ $chi }, Gu { $gu }
tower-status-broken = broken
tower-status-dead = dead
tower-status-left = left
tower-cancelled = cancelled
tower-dice-hits = hits { $faces }
tower-dice-misses = misses { $faces }
tower-dice-spent = all spent
tower-suggestion = My suggestion:
tower-insight-menu = A box of Insight restores Kung-Fu or Chi, and cancels the other side's technique.
tower-other-techniques = Copy another technique
tower-marking-rule = How your hits are marked

tower-ask-move = the stairs are clear.
tower-ask-duel = { $rival } is a rival, and bars the stairs.
tower-ask-scene = set the scene for floor { $floor }.
tower-ask-declare = choose a technique for { $name }.
tower-ask-gu = spend a box of Gu to copy a technique, or attack without.
tower-ask-breakthrough = your dice hold a run. Break through { $foe }?
tower-ask-put = put a die forward.
tower-ask-plan = order your dice, and tell the whole exchange.
tower-ask-mark = { $name } is hit: mark a box.
tower-ask-thrown = mark a box: the breakthrough has { $hits ->
    [one] one hit
   *[other] { $hits } hits
} still to land.
tower-ask-fall = { $name } is falling. Recover, or accept it.
tower-ask-challenge = the Warlord is dead. Duel { $champion } for the throne, or concede.
tower-ask-epilogue = the throne is empty. Take it, or walk away?

tower-do-climb = Climb to { $top ->
    [true] the Warlord
   *[false] floor { $floor }
}
tower-do-duel = Duel { $name }
tower-do-wait = Wait: end my turn
tower-do-concede = Concede
tower-do-flee = Flee{ $group ->
    [true] : down a floor
   *[false] {" "}the Tower
}
tower-do-attack = Attack plainly
tower-do-technique = { $title }: { $dice } { $dice ->
    [one] die
   *[other] dice
}, hit on { $chi ->
    [1] 1
    [6] any
   *[other] 1–{ $chi }
}{ $insight ->
    [0] {""}
   *[other] , +{ $insight } Insight
}
tower-do-breakthrough = Breakthrough{ $floors ->
    [1] : clear this floor
   *[other] {" "}with both runs: clear this floor
}
tower-do-throw = Breakthrough: down { $floors } { $floors ->
    [1] floor
   *[other] floors
}, { $hits } { $hits ->
    [one] hit
   *[other] hits
}
tower-do-decline = Decline: fight it out
tower-do-put = { $face } { $hit ->
    [true] Hit
   *[false] Miss
}
tower-do-mark = { $track }: { $outcome ->
    [saved] empty it, then use Insight
    [fall] empty it, and fall
    [kung_fu] down to { $left } { $left ->
        [one] die
       *[other] dice
    }
    [chi] hit on { $left } or less
   *[insight] take the hit on it, leaving { $left }
}
tower-do-insight = Insight: { $boxes ->
    [0] { $track } is full
   *[other] +{ $boxes } { $track }
}{ $cancels ->
    [true] , cancel their technique
   *[false] {""}
}
tower-do-flashback = { $name } flashback: heal fully
tower-do-accept = Accept the fall
tower-do-reign = Reign as the Warlord
tower-do-abdicate = Abdicate
tower-do-scene = Set the scene
tower-do-suggestion = Use the suggestion
tower-do-hits-first = Hits first: { $faces }
tower-do-misses-first = Misses first: { $faces }
tower-do-own-order = Own order
button-play-it-out = Play it out
button-fatality = Fatality
button-haunt = Play my undead

order-mark-ask = Marking hits: ask me each time
order-mark-advised = Marking hits: as the bot advises
order-mark-kung_fu = Marking hits: on Kung-Fu
order-mark-chi = Marking hits: on Chi
order-mark-higher = Marking hits: on the higher track
order-fall-ask = At a fall: ask me each time
order-fall-insight = At a fall: spend Insight, ask before Drive
order-fall-insight_then_drive = At a fall: spend Insight, then Drive

## Forms

tower-form-put = A { $face }: { $hit ->
    [true] it hits
   *[false] it misses
}
tower-field-put = { $hit ->
    [true] How does the blow land?
   *[false] How does the blow fail?
}
tower-form-plan = The exchange: { $faces }
tower-field-exchange = How do you fight this exchange?
tower-field-order = Your dice, in order
tower-form-breakthrough = Breakthrough
tower-field-breakthrough = Through the floor, or the ceiling?
tower-form-flashback = Flashback: { $name }
tower-field-look = How did you come to look like this?
tower-field-drive = What do you remember that drives you on?
tower-field-ally = What do you remember of your ally?
tower-field-rival = What do you remember of your rival?
tower-form-epilogue = Epilogue
tower-field-reign = What kind of Warlord do you become?
tower-field-abdicate = Where do you go, and what do you leave?
tower-field-fatality = Tell the final blow.
tower-field-room = The room
tower-field-warning = The warning
tower-field-guard = The guard's name
tower-hint-suggestion = Leave it empty for my suggestion.
tower-form-point = { $ally ->
    [true] Ally
   *[false] Rival
}: { $name }

## The story

tower-rolled-off = The Insight roll-off sets the order: { $order }.
tower-met = Floor { $floor }{ $group ->
    [true] : { $name }
   *[false] {""}
}
tower-duel = { $throne ->
    [true] For the throne
   *[false] Rivals
}: { $name } against { $foe }
tower-warning = **{ $name }:** “{ $words }”
tower-throne-room = The last door is not locked. { $name } climbed these same stairs once, and has been listening for footsteps ever since.
tower-throne-warning = I stood where you are standing, and I meant every word, just as you do.
tower-climbed = { $name } climbs back to floor { $floor }.
tower-waited = { $name } waits.
tower-conceded = { $name } concedes, and leaves the tower.
tower-fled = { $name } flees { $group ->
    [true] down the stairs.
   *[false] the tower.
}
tower-declared = { $name } { $gu ->
    [true] spends Gu to copy
   *[false] takes up
} *{ $technique }* ({ $bonus }).
tower-rolled = { $name } rolls { $faces }, { $chi ->
    [1] hitting on 1
    [6] all hits
   *[other] hitting on 1–{ $chi }
}
tower-planned = **{ $name }** will put forward { $faces }
tower-put = **{ $name }** puts forward { $face }: { $hit ->
    [true] a hit
   *[false] a miss
}
tower-marked-and-put = **{ $name }** marks { $track }, and puts forward { $face }: { $hit ->
    [true] a hit
   *[false] a miss
}
tower-marked = { $name } marks { $track }.
tower-broke-through = **{ $name }** breaks through { $foe }{ $hits ->
    [0] !
    [one] , with one hit!
   *[other] , with { $hits } hits!
}
tower-insight = **{ $name }** spends Insight: { $effects }.
tower-recovers = recovers { $boxes } { $track }
tower-cancels = cancels *{ $technique }*
tower-averted = The blow never reaches { $name }.
tower-flashback = **{ $name }** has a flashback ({ $kind }), and is whole again.
tower-beaten = **{ $name } falls.**
tower-fell = { $hits ->
    [0] {""}
    [one] One more hit lands.{" "}
   *[other] { $hits } more hits land.{" "}
}**{ $name } { $dead ->
    [true] is dead
   *[false] is broken
}.**
tower-fatality = { $name }'s final blow on { $foe }:
tower-dropped = { $name } crashes down to { $floor ->
    [0] the gate
   *[other] floor { $floor }
}.
tower-cleared = { $name } has cleared floor { $floor }.
tower-second-breath = { $name } finds a second breath: { $boxes }.
tower-rose = { $name } rises again, as the undead guard of floor { $floor }.
tower-helped = **{ $ally }** holds out a hand, and **{ $name }** stands again, whole.
tower-lost-the-race = { $name } is too far below, and has lost the race.
tower-reigns = **{ $name } takes the throne.**
tower-abdicates = **{ $name } leaves the throne empty.**
tower-haunts = { $player } now plays { $name }.
tower-pace-quick = The pace is now quick: a whole exchange at a time.
tower-pace-die_by_die = The pace is now die by die.

## The end

tower-end-reign = ### { $name } is the new Warlord
tower-end-abdicate = ### { $name } has conquered the Tower, and walked away
tower-end-tower = ### The Tower stands
tower-end-early = ### The climb was left unfinished
tower-end-fighter = **{ $name }** { $fate ->
    [champion] is the champion.
    [dead] died on floor { $floor }.
    [broken] lies broken on floor { $floor }.
    [left] left, with { $cleared } of 9 floors cleared.
   *[standing] still stands, with { $cleared } of 9 floors cleared.
}
tower-end-deeds = { $exchanges } { $exchanges ->
    [one] exchange
   *[other] exchanges
} fought, { $breakthroughs } { $breakthroughs ->
    [one] breakthrough
   *[other] breakthroughs
}.

## Odds, the map and the hall

tower-odds-title = **{ $name }'s next roll**, with the boxes as they are now
tower-odds-line = - { $title }: { $dice } { $dice ->
    [one] die
   *[other] dice
}, { $hits } hits expected
tower-odds-run = { $chance } to break through
tower-estimate = **{ $name } wins { $wins }% ± { $margin }** of { $climbs } simulated solo climbs.
tower-estimate-floor = Floor { $floor }: { $on_it } once there, { $from_the_gate } from the gate
tower-estimate-method = -# Played as the highlighted buttons advise. The margin is a 95% interval.
map-fighter = Fighter { $number }
map-the-warlord = The Warlord
map-warlord = Kung-Fu { $kung_fu }/9 · Chi { $chi }/6 · Gu { $gu }/3
map-warlord-fallen = has fallen
map-alt = The nine floors of the pagoda. At the top, { $name }: { $wounds }.
map-state-standing = standing
map-state-broken = broken
map-state-dead = dead
map-state-left = left
map-state-undead = undead
map-state-champion = champion
hall-title = ### The hall of the Tower
hall-warlord = **{ $name }** ({ $player }) reigns as Warlord.
hall-no-warlord = No champion holds the throne.
hall-empty = Nobody yet. `/tower enter` is where it starts.
hall-wing-champions = Champions
hall-wing-highest = Highest climbs
hall-wing-fallen = The fallen
hall-line = **{ $name }** ({ $player }) { $fate ->
    [reigned] took the throne.
    [abdicated] won, and walked away.
    [dead] died on floor { $floor }.
    [broken] was broken on floor { $floor }.
   *[left] left after floor { $floor }.
}
