## Shinobido: its words.

attribute-intellect = Intellect
attribute-wits = Wits
attribute-strength = Strength
attribute-agility = Agility
attribute-tenacity = Tenacity
attribute-charisma = Charisma
term-weapon = weapon
term-technique = technique
term-specialty = specialty
term-bravo = Bravo
term-modifier = modifier
term-defense = Defense
term-ward = ward
term-rank = rank
term-damage = damage
term-surge = surge
shinobi-value-focus = Focus
shinobi-value-defense = Defense
shinobi-value-bruising = count of bruising wounds
shinobi-value-lethal = count of lethal wounds
shinobi-title = A Shinobido battle
shinobi-bare-hands = Bare hands
field-weapon = Weapon
field-specialty = Specialty

## Refusals

shinobi-bad-attribute = Each attribute must be from 1 to 8.
shinobi-bad-points = A player spreads 16 points, 1 to 5 on each attribute; this sheet has { $total } in all.
shinobi-bad-weapon = A weapon's bonus is 0 or 1 for a player, and 3 at most for a GM.
shinobi-bad-cost = A technique costs 1 to 4 Focus.
shinobi-bad-attack-attribute = A technique attacks with Agility, Intellect, Wits or Charisma.
shinobi-too-much = A sheet holds 3 specialties, 3 weapons and 4 techniques at most.
shinobi-dying = { $name } is dying, and cannot enter a battle. `/shinobi rest` heals them, if the story allows.
shinobi-gm-sheet = { $name } is a GM's character. A GM brings them in with `/battle add`.
shinobi-one-side = A battle needs at least two sides. Add a foe, or have someone join or change sides.
shinobi-entered = That shinobi has entered the battle already.
shinobi-join-between-turns = An attack is being answered. Join as soon as that is done.
shinobi-correct-between-turns = An attack is being answered. Do that as soon as it is done.
shinobi-bravo-outsider = Only the GM, or someone in the battle, can give a Bravo.
shinobi-bravo-self = Applause must come from someone else.
shinobi-bravo-held = They hold a Bravo already.
shinobi-draw-length = A charge names one amount for each of the { $piles } piles.
shinobi-forbidden-pile = That pile is older than this shinobi's entry, so they cannot draw from it.
shinobi-pile-too-small = A pile does not hold that much.
shinobi-draw-size = A charge draws 1 to { $rating } Focus.
shinobi-not-a-ward = That technique is not a ward.
shinobi-ward-attack = A ward cannot attack.
shinobi-ally = They are on the same side.
shinobi-late-ambush = An ambush can only be a shinobi's first turn.
shinobi-not-on-sheet = That is not on the sheet.
shinobi-weapon-and-technique = An attack uses a weapon or a technique, not both.
shinobi-cannot-pay = That costs { $cost } Focus, and there is only { $focus }.
shinobi-bad-modifier = A modifier is a whole number from −10 to +10.
shinobi-correctable = In Shinobido, the GM can correct Focus, Defense, and bruising or lethal wounds.
shinobi-in-battle = { $name } cannot rest during the battle in { $thread }.
shinobi-not-alone = That is for a lobby with one shinobi in it.
shinobi-none = You have no shinobi here yet. `/shinobi create` makes one.
shinobi-which = Say which shinobi rolls, with the name option: { $names }.
shinobi-no-such-specialty = { $name } has no specialty called { $wanted }.
shinobi-no-such-foe = No foe, and no sheet of yours, is called { $name }.
shinobi-no-battle = There is no battle here. `/battle start` opens one.

## Sheets

shinobi-form-create = A new shinobi
shinobi-hint-specialty = Optional: rooftops, poisons, forgery…
shinobi-ratings = Health { $health } · Focus { $focus }
shinobi-gms = a GM's character
shinobi-specialties = Specialties: { $names }
shinobi-edge = +{ $bonus } to hit, { $wound }
shinobi-art = { $kind }, { $cost } Focus
shinobi-harm = { $wound }, by { $attribute }
shinobi-edit-main = -# `/shinobi roll` makes a check, and `/battle start` opens a battle.
shinobi-editing = Editing **{ $name }**.
shinobi-raise = { $gm ->
    [true] Set
   *[false] Raise
} { $name }
shinobi-edit-attribute = { $gm ->
    [true] Set **{ $name }** to:
   *[false] Where does the point for **{ $name }** come from?
}
shinobi-take-from = Take from { $name }
shinobi-attribute-list = Change an attribute
shinobi-gear-list = Change a weapon or technique
shinobi-price-list = Its kind and cost
shinobi-harm-list = Its wound and attribute
shinobi-rested = **{ $name }** rests{ $wounds ->
    [0] , though unhurt.
   *[other] , and is healed.
}
button-specialties = Name and specialties
button-add-weapon = Add a weapon
button-add-technique = Add a technique
button-remove = Remove
button-gm-sheet = { $gm ->
    [true] Make it a player's
   *[false] Make it a GM's character
}

## The lobby

shinobi-lobby-title = ### Before the battle: { $count } of { $most } shinobi
shinobi-lobby-gm = The GM is { $gm }.
shinobi-lobby-alone = Nobody else about? The bot can give you a foe to fight.
shinobi-intro = ### The battle
shinobi-own-side = own side
shinobi-side = Side: { $side }
shinobi-side-list = Choose your side (optional)
shinobi-foe-list = Add a foe
button-fight-the-bot = Fight the bot's { $name }
button-one-squad = Put all players on one side
button-drop-foes = Remove the foes

## The card

shinobi-round = Round { $round }
shinobi-status-standing = standing
shinobi-status-down = down
shinobi-status-withdrawn = withdrawn
shinobi-health = Health { $boxes }
shinobi-bruising = { $count } bruising
shinobi-lethal = { $count } lethal
shinobi-holds-bravo = Bravo +1
shinobi-surging = surging
shinobi-stats = Defense { $defense } · Focus { $focus }
shinobi-pile = **Ki pile { $number }** { $beads } · for { $who }
shinobi-pile-everyone = everyone
shinobi-pile-nobody = nobody standing
shinobi-pile-also = those above{ $none ->
    [true] {""}
   *[false] , and { $names }
}
shinobi-modifier-set = The GM's modifier for this turn: { $by }
shinobi-ask-turn = it is { $name }'s turn.
shinobi-ask-answer = { $foe } attacks { $name }: ward, or accept?
shinobi-ask-fall = { $name } is going down. A Valiant Surge may keep them standing, but makes every later wound lethal.
shinobi-whom = **{ $means }**: against whom?
shinobi-stunt-menu = Which attribute does the stunt test? The table says what it achieves.
shinobi-split-menu = Draw up to { $rating } Focus, from the piles that you can reach.
shinobi-split-list = Choose what to draw
shinobi-one-more = One more from pile { $pile }
shinobi-from-pile = { $amount } from pile { $pile }
shinobi-specialty-list = Name a specialty, for +1 (optional)
shinobi-specialty = Specialty: { $name }
shinobi-no-specialty = No specialty
shinobi-do-attack = { $name }: { $ambush ->
    [true] ambush,{" "}
   *[false] {""}
}{ $cost ->
    [0] free
   *[other] { $cost } Focus
}, { $varies ->
    [true] up to{" "}
   *[false] {""}
}{ $chance } to hit
shinobi-do-target = { $name }: { $chance } to hit, { $boxes } health
shinobi-do-charge = Charge { $total } Focus
shinobi-do-split = Charge another way
shinobi-do-stunt = Stunt
shinobi-do-pass = Pass
shinobi-do-withdraw = Withdraw
shinobi-do-ward = { $name }: ward for { $cost } Focus, { $chance } to be hit
shinobi-do-accept = Accept: { $chance } to be hit
shinobi-do-surge = Surge: { $chance } to stand
shinobi-do-go-down = Accept the fall
button-bravo = Bravo
order-ward-ask = Wards: ask me each time
order-ward-advised = Wards: when the bot advises it
order-ward-never = Wards: never
order-ward-with = Wards: always { $name }
order-surge-ask = Surge: ask me
order-surge-always = Surge: always
order-surge-never = Surge: never
shinobi-form-attack = { $means } against { $target }
shinobi-form-stunt = A stunt of { $attribute }
shinobi-form-surge = Valiant Surge
shinobi-field-describe = Describe it. The dice come after.

## The story

shinobi-sum = { $dice } green { $green } − red { $red }{ $terms } = { $total }
shinobi-outcome = { $sum }: { $success ->
    [true] **success**
   *[false] **failure**
}{ $steps ->
    [0] {""}
    [one] , with 1 dramatic step
   *[other] , with { $steps } dramatic steps
}
shinobi-check = **{ $name }** makes a check
shinobi-initiative = Wits sets the order: { $order }.
shinobi-joined = **{ $name }** joins the battle, and Ki pile { $pile } opens.
shinobi-attacked = **{ $name }** { $ambush ->
    [true] ambushes
   *[false] attacks
} { $target } { $bare ->
    [true] bare-handed
   *[false] with *{ $with }*
}{ $cost ->
    [0] .
   *[other] , for { $cost } Focus.
}
shinobi-using = Specialty: { $name }.
shinobi-alert = Wits: { $sum }. { $name } { $success ->
    [true] sees it coming.
   *[false] is **surprised**.
}
shinobi-warded = **{ $name }** wards with *{ $with }*, for { $cost } Focus.
shinobi-attack-roll = Attack: { $sum }, { $success ->
    [true] **a hit**
   *[false] **a miss**
}
shinobi-soak = Soak: { $sum }, { $success ->
    [true] **shrugged off**
   *[false] failed
}
shinobi-wounded = **{ $name } takes { $count } { $wound } { $count ->
    [one] wound**.
   *[other] wounds** (1, { $extras }).
}
shinobi-from-attack = +{ $extra } for the attack
shinobi-from-soak = +{ $extra } for the soak
shinobi-surged = **{ $name }** attempts a Valiant Surge.
shinobi-surge-roll = Surge: { $sum }, { $success ->
    [true] **still standing**
   *[false] not enough
}
shinobi-stunt = **{ $name }** tries a stunt.
shinobi-down = **{ $name } is down.**
shinobi-charged = **{ $name }** charges { $total } Focus.
shinobi-passed = { $name } passes.
shinobi-withdrew = **{ $name }** withdraws.
shinobi-bravo = Bravo from { $by }! { $name } has +1 on the next attack roll.
shinobi-modified = The GM gives { $name }'s roll a modifier of { $by }.
shinobi-won = **The field belongs to { $side }.**
shinobi-end-won = ### Victory for { $side }, in round { $rounds }
shinobi-end-early = ### The battle was left unfinished
shinobi-end-wounds = { $count } lethal { $count ->
    [one] wound
   *[other] wounds
}{ $dying ->
    [true] : dying
   *[false] {""}
}
shinobi-end-rest = Bruises clear and Focus returns. Lethal wounds stay until `/shinobi rest`.

## Odds

shinobi-odds-title = **{ $name } against { $target }**
shinobi-odds = { $ward ->
    [0] {""}
   *[other] through a ward of { $ward },{" "}
}{ $chance } to hit, { $wounds } wounds expected
shinobi-chronicle-title = The battle of { $names }
shinobi-others = { $count } others
shinobi-and = { $most } and { $last }
