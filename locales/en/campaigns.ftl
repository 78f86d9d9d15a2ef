## Campaigns

button_campaign = Campaign
campaign_about = one squad through mission after mission, and changed by what it does.
campaign_thread = A Shinobido campaign
campaign_untitled = A campaign
campaign_mission = Mission { $number }
campaign_the_squad = The squad
campaign_lobby_squad = **{ $name }** · { $count } of { $most }
campaign_lobby_gm = { $bot ->
    [true] I am the GM.
   *[false] { $gm } is the GM.
} Each mission begins with the whole squad, and others can join later.
campaign_list = Whose story: mine, or your own?
campaign_story_about = { $missions } written missions. What you do decides how it ends.
button_run_my_own = Run my own, as GM
campaign_own_about = Name the campaign and its squad.
field_squad_name = The squad's name
button_next_mission = Next mission
button_make_a_campaign = Make it a campaign
campaign_after_a_mission = { $goes_on ->
    [true] As the next mission begins, time heals 2 lethal wounds and each shinobi takes an advance.
   *[false] The campaign is over. **Chronicle** has all of it in one book.
}
campaign_leave_ask = Sit this mission out, and your shinobi is back for the next. Retire them, and you can **Join** with another.
button_sit_out = Sit this one out
button_retire_from_the_campaign = Retire my shinobi
button_end_campaign = End the campaign
campaign_end_ask = End this campaign for everyone{ $live ->
    [true] , with the mission that is under way
   *[false] {""}
}? Its book and its journal stay.
campaign_ended = **Here ends { $title }.**

previously = **Previously**
previously_untitled = The last mission
previously_mission = *{ $title }*: { $outcome }.
previously_scene = It closed on “{ $scene }”.
previously_turncoats = { $names } changed sides.
previously_loose_ends = Still open: { $ends }
previously_dying = { $names } had to be carried home.
journal_has_a_secret = has a secret
campaign_is_written = This campaign's missions are written already. Leave the title and the briefing out.

## What changes a shinobi

campaign_ask_advance = what has { $name } learnt since the last mission?
campaign_ask_scar = the last mission went hard with { $name }. What does it leave?
campaign_ask_fate = { $name } was carried home dying. Only you can say what becomes of them.
advance_list = Another advance
advance_name = { $advance ->
    [might] Might
    [speed] Speed
    [resolve] Resolve
    [mastery] Mastery
    [breadth] Breadth
   *[steel] Better steel
}
advance_gain = { $advance ->
    [might] for a box of health and harder blows
    [speed] to hit, and to be missed
    [resolve] for more Focus
    [mastery] to excel where you shine
   *[breadth] for checks that you used to fail
}
lesson_advance = Your shinobi changes as each mission begins, in this campaign alone. Your own sheet stays as it is.
advance_steel_effect = +2 with every weapon
scar_name = { $scar ->
    [limp] A limp
    [brand] A marked face
   *[dread] Bad nights
}
change_recover = A long rest
change_recover_effect = every wound heals
change_no_scar = No scar
change_pull_through = Pull through
change_pull_through_effect = they fight on, with a scar
change_retire = Retire
change_die = Let them die
change_gone_effect = their story ends, and you may join with another shinobi
field_between_missions = How did they spend the time?
field_scar = How does it show?
field_scar_name = The scar's name
field_pull_through = What keeps them alive?
field_retirement = Where do they go?
field_death = How do they die?
changed_advance = **{ $name }** gains *{ $advance }*.
changed_scar = **{ $name }** has a scar: *{ $scar }*.
changed_recover = **{ $name }** has had a long rest.
changed_no_scar = { $name } is none the worse.
changed_pull_through = { $name } pulls through
changed_retire = { $name } goes home
changed_die = The death of { $name }
career_scar = scar: { $name }

button_write_a_bond = Also write a bond
bond_panel = With whom? Once a mission, while they are with you, you can call on your bond for { $by } to a roll. A new bond replaces your last.
bond_with = A bond with { $name }
field_bond = What is between you?
hint_bond = She carried me out of the mine, and has never mentioned it.
button_call_on_a_bond = Call on my bond ({ $by })
bond_form = Call on a bond
field_call_on_a_bond = How does it steady you?
bond_told = { $new ->
    [true] **{ $name }** has a bond with **{ $other }**.
   *[false] **{ $name }** calls on their bond with **{ $other }**.
}
career_bond = Bond with { $name }: { $words }

## The journal

button_journal = Journal
journal_topic = { $topic ->
    [people] People
    [places] Places
    [loose_ends] Loose ends
   *[notes] My notes
}
journal_empty = { $topic ->
    [people] Nobody yet. I add whoever you meet, and the GM adds the rest.
    [places] None yet. The GM adds them.
    [loose_ends] None yet. The GM adds them, and each mission opens with the latest.
   *[notes] None yet. Only you can read them.
}
journal_earlier = Earlier
journal_later = Later
journal_yours_alone = for your eyes only
journal_read_list = Read one
journal_change_list = Change what is written
journal_disclose = Let everyone read this
journal_strike_out = Strike this out
journal_strike_out_ask = Delete this from the journal for good?
journal_met = Met in *{ $mission }*{ $turned ->
    [true] , and changed sides.
   *[false] .
}
button_add_an_entry = Add
button_add_a_secret = Add a secret
button_add_a_note = Add a note
hint_journal_name = A name that is here already is added to.
field_journal_text = What should be remembered?

## A GM's tools

button_whisper = Whisper
button_whispers = Whispers
button_whisper_to = To { $name }
button_whisper_to_the_gm = Whisper to the GM
button_read_the_whisper = Read it
field_whisper = What only they will read
whisper_call = { $person }: a whisper from { $name }.
whisper_caption = *In a whisper to { $name }:*
whisper_panel = { $none ->
    [true] You have no whispers in this mission. Others see that there is one, but never its words.
   *[false] **Your whispers**
}
whisper_heading = { $from } to { $to }{ $book ->
    [true] {" "}· in the book
   *[false] {""}
}
whisper_book_list = Put one in the book

button_change_sides = Go over to { $side }
ruled_change_sides = **{ $name } goes over to { $side }.**

button_hide_names = { $on ->
    [true] Show the next foes' names
   *[false] Hide the next foes' names
}
button_hide_numbers = { $on ->
    [true] Show the next foes' numbers
   *[false] Hide the next foes' numbers
}
veiled_from_now_on = The foes that you add have their { $name ->
    [true] { $numbers ->
        [true] names and numbers
       *[false] names
    }
   *[false] numbers
} hidden, until you reveal them under **Wound, heal, rule**.
button_reveal = Reveal { $name }
veiled_name = Masked figure
veiled_numbers = strength unknown
veiled_number = ?
veiled_chance = ?%
veiled_odds = There are no odds while a foe's numbers are hidden.
veiled_opponent = That foe's numbers are hidden, and a check against them would show one. Reveal them first, or set a difficulty.
veil_lifted = { $by_name ->
    [true] **The mask comes off: it is { $name }.**
   *[false] **You have the measure of { $name }.**
}

button_outline = Outline
button_edit_next_scene = Edit the next scene
button_last_word = End the mission
outline_title = **{ $title }, in outline.** Only you can see this.
outline_battle = A battle with { $name }.
outline_rest = The squad rests.
outline_ending = An ending: { $outcome }.
outline_next = Leads to: { $scenes }.

button_picture = Show a picture
picture_of_the_scene = What the squad sees
picture_by_command = To show a picture, give it to `/mission scene`.

## Refusals

campaign_not_here = There is no campaign here. `/campaign start` opens one.
campaign_is_over = This campaign is over.
campaign_is_dead = { $name } has died in this campaign. Join with another shinobi.
campaign_fate_is_the_players = Only a shinobi's own player can retire them, or let them die.
campaign_no_bond_to_call_on = You can call on a bond once a mission, when you are about to roll and your squadmate is with you.
series_is_under_way = The next one has begun already.
series_is_elsewhere = Press that in the game's own thread.
journal_not_yours = Only whoever wrote that, or the GM, can change it.
whisper_has_no_hearer = A whisper is for one of the squad whom a person plays.
shinobi_cannot_change_sides = Only one of the GM's characters who is no minion can change sides.
veil_is_lifted = Nothing of theirs is hidden.
record_is_veiled = The record would show what the GM is hiding. Ask for it once that is revealed, or the game is over.
picture_too_many = A game can show { $most } pictures at most.
