## A server's packs

button_packs = { $waiting ->
    [0] Packs
   *[other] Packs: { $waiting } to approve
}
packs_about =
    {"### "}Packs
    A pack adds your own guards, foes, archetypes and missions to every new game here. **Write a guard** needs no file.
packs_none = There are none yet.
packs_how = { $keeper ->
    [true] -# Add a file with `/pack import`. **Example pack** gives you one to start from.
   *[false] -# A manager, or someone with the GM role, adds packs and approves guards.
}
packs_list = Open one
button_example_pack = Example pack
button_import_pack = Import a pack
button_export_pack = Get its file
button_approve = Approve
button_save_as_a_pack = Save as a pack
pack_credit = By { $author }
pack_waiting = Waits for approval
pack_kind = { $kind }: { $names }
pack_guards = Guards
pack_warlords = Warlords
pack_fighter_archetypes = Fighters' archetypes
pack_foes = Foes
pack_shinobi_archetypes = Shinobi's archetypes
pack_missions = Missions
pack_campaigns = Campaigns
pack_example_attached = Here is a small pack with a guard, a foe and a mission. Change it in any text editor, and import it.
pack_imported = { $update ->
    [true] The pack is updated for new games. Games that have been opened keep the earlier version.
   *[false] Every new game here has this pack.
}
pack_exported = Here is **{ $title }**. Any server can import it.
pack_remove_ask = Remove **{ $title }**? New games will not have it. Games that have been opened keep it.
pack_removed = **{ $title }** is removed. Here is its file, in case you want it back.
pack_keepers_only = Only a manager, or someone with the GM role, can do that with this server's packs. You can try packs out in a direct message with me.
pack_gone = That pack or guard has been changed or removed since. Open **Packs** again.
pack_item_gone = That was part of a pack which is no longer here.
pack_none_titled = No pack here is called “{ $title }”. `/pack list` shows them.
pack_library_full = There is no room for it. A server can have { $imported } packs and { $written } members' guards, of { $mib } MiB in all. Remove one first.
list_previous_page = Previous page
list_next_page = Next page
list_page = Page { $number }
hall_own_guards = They met this server's own guards.
mission_routed_title = No Way On
mission_routed_text = The squad can go no further, and the mission is lost.

## Write a guard

button_write_a_guard = Write a guard
button_guards_scene = Change its scene
button_guards_blows = Write its blows
guard_floor_list = Its floor
guard_hint_name = Keeper of the Bees
guard_field_room = The room
guard_hint_room = What does a fighter see on coming up the stair?
guard_field_warning = Its first words
guard_hint_warning = Do come in. They can smell fear, and also jam.
guard_field_hint = A hint from the foot of its stair
guard_hint_hint = The banister is sticky, and it hums.
guard_field_defeat = How it falls
guard_hint_defeat = The keeper sits down, and the bees carry off the hat.
guard_field_hits = Blows that land
guard_hint_hits = One to a line. { $target } stands for the fighter's name.
guard_field_misses = Blows that miss
guard_hint_misses = One to a line. { $target } stands for the fighter's name.
guard_waits = { $keeper ->
    [true] It joins the Tower when you press **Approve**.
   *[false] It is saved. It joins the Tower when a manager approves it under **Packs**, so let one know.
}
guard_is_listed = It waits on the stairs of every new climb here.
guard_too_many_waiting = You have { $most } guards that wait for approval. Remove one, or ask a manager to look at them.
guard_erased_name = Nameless Guard
guard_erased_room = Nobody remembers what this room was for.

## A mission that is saved as a pack

pack_saved = Here is your mission as a pack, with your scenes, checks and foes, and none of the players' words. It goes straight from each scene to the next, so give it some branches before you import it.
pack_saved_by_its_gm = Only the GM who ran this mission can save it as a pack.
pack_saved_comment = Each scene leads to the next, however it comes out. Change a "next" to make the story branch.
pack_saved_title = My mission
pack_saved_approach = The direct way
pack_saved_other_approach = A cleverer way

## What a check reports

pack_is_sound = { $title } has no faults.
pack_faults = { $count ->
    [one] It has a fault.
   *[other] It has { $count } faults{ $capped ->
        [true] {" "}or more
       *[false] {""}
    }.
}
pack_refused = Nothing was imported. { $count ->
    [one] The file has a fault.
   *[other] The file has { $count } faults{ $capped ->
        [true] {" "}or more
       *[false] {""}
    }.
}
pack_rehearsed = I played **{ $title }** { $runs ->
    [one] once
   *[other] { $runs } times
} with one shinobi, and as often with four:
pack_ending = { $title } · { $outcome } · { $alone }% alone, { $together }% with four
pack_field_file = The pack's TOML file
guard_credit = A guard by { $author }
pack_fault = Line { $line }: { $cause }
pack_did_you_mean = { $cause } Did you mean “{ $near }”?
pack_one_of = { $cause } Here you can use: { $known }.
pack_is_empty = The pack has nothing in it. Add a guard under `[[guards]]`, a foe under `[[foes]]` or a mission under `[[missions]]`.
pack_too_many_values = The file has far more keys and values than any pack needs.
pack_not_toml = This cannot be read as TOML. Look for a missing quote, comma, bracket or equals sign, here or just above.
pack_key_twice = This key or heading is there twice. A new guard, foe, mission or approach needs a heading of its own, in double brackets.
pack_backslash = A backslash in a text must be written twice.
pack_unseen_character = This line has an invisible character, such as a word processor's line break. Type the line again.
pack_curly_quotes = A text must begin and end with a straight quote ("), and this line has a curly one in its place.
pack_unclosed_text = A text here has no closing quote. A text of several lines goes between three quotes (""") at each end.
pack_unquoted_text = A text or a word must be in quotes, as in name = "Bandit".
pack_inner_quotes = A straight quote (") ends a text. Inside one, use curly or single quotes.
pack_unknown_key = There is no key “{ $key }” here.
pack_missing_key = The key “{ $key }” is missing.
pack_unknown_word = “{ $key }” cannot be “{ $word }”.
pack_wrong_kind = “{ $key }” must be { $kind ->
    [string] a text in quotes
    [integer] a whole number
    [boolean] true or false
    [array] a list in square brackets
   *[object] a table, with keys of its own
}.
pack_out_of_range = “{ $key }” must be a whole number from { $least } to { $most }.
pack_blank = “{ $key }” is empty.
pack_too_long = “{ $key }” has { $length } characters, and { $label ->
    [true] only { $most } fit on a phone
   *[false] can have { $most }
}.
pack_list_length = “{ $key }” has { $count } in it, and must have from { $least } to { $most }.
pack_too_many_keys = There are { $count } entries here, and there can be { $most }.
pack_exactly_one = A scene must have exactly one of these: { $keys }.
pack_name_twice = “{ $name }” is there twice. Give each its own name.
pack_bad_item = In “{ $name }”: { $cause }
pack_open_brace = A brace opens here and does not close. Braces are only for names.
pack_undefined_name = { $name } is not defined{ $none ->
    [true] , and this text can have no names in braces.
   *[false] .
}
pack_no_scenes = The mission has no scenes.
pack_too_many_scenes = A pack can have { $most } scenes in all, and this one passes that here.
pack_no_such_scene = There is no scene “{ $id }”.
pack_never_reached = No scene leads to “{ $id }”, so it is never reached. Put it in a “next”, or delete it.
pack_endless_loop = “{ $id }” is in a loop that may never get to an ending. A check or a battle in the loop must lead out of it.
pack_reserved_id = A scene cannot be called “{ $id }”, which campaigns use. Give it another id.
pack_routed_is_no_ending = “routed” must name an ending, and “{ $id }” is not one.
pack_scene_is_the_missions = The mission has a scene “{ $id }” already. Give this one another id.
pack_no_such_foe = There is no foe “{ $name }”, in this pack or among the ready-made ones.
pack_no_such_mission = There is no mission “{ $name }”, in this pack or among the ready-made ones.
pack_no_such_mark = No scene or outcome so far leaves the mark “{ $mark }”.
pack_unplayable = “{ $title }” could not be played to its end: { $cause }
