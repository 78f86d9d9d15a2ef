style_book = Nach Regelbuch
style_saga = Saga
style_short_saga = Kurze Saga
style_book_about = Das Spiel, wie es geschrieben wurde: neun Stockwerke und kaum Heilung.
style_saga_about = Neun Stockwerke, Wächter mit Eigenarten, Treppen zur Wahl und Täuschungen zum Durchschauen.
style_short_saga_about = Eine Saga mit drei Stockwerken und dem Kriegsherrn, fürs erste Spiel oder die Mittagspause.
saga_begins = { $short ->
    [true] Eine kurze Saga beginnt: drei Stockwerke, dann der Kriegsherr, ohne Verschnaufen und ohne Rückblenden.
   *[false] Eine Saga beginnt: acht Stockwerke, dann der Kriegsherr. Nach jedem Stockwerk verschnaufst du.
} Eine Technik ruht nach ihrem Einsatz, und Einsicht heilt 2 Kästchen.
saga_restyled = **Der Aufstieg beginnt wieder am Tor.** { $rules }
saga_restyled_book = **Der Aufstieg beginnt wieder am Tor,** nach Regelbuch.

saga_quirk = **{ $name }:** { $rule }
quirk_armoured = Gepanzert
quirk_armoured_rule = Du würfelst, als wäre dein Chi um 1 niedriger.
quirk_elusive = Flink
quirk_elusive_rule = Du würfelst, als wäre dein Kung-Fu um 1 niedriger.
quirk_stifling = Erstickend
quirk_stifling_rule = Deine Techniken geben kein Chi.
quirk_rooted = Verwurzelt
quirk_rooted_rule = Hier bringt keine Zahlenfolge einen Durchbruch.
quirk_unsteady = Wacklig
quirk_unsteady_rule = Zwei Zahlen in Folge, etwa 3 und 4, genügen für einen Durchbruch, und du siegst sofort.
quirk_wary = Wachsam
quirk_wary_rule = Dein erster Würfel in jedem Schlagabtausch wird pariert, also beginne mit einem Fehlschlag.
quirk_hungry = Hungrig
quirk_hungry_rule = Jeder Fehlschlag, den du ausspielst, gibt dem Gegner ein Kästchen zurück.
quirk_clumsy = Tollpatschig
quirk_clumsy_rule = Jeder Fehlschlag, den du ausspielst, verdirbt dem Gegner einen Treffer.
quirk_mirroring = Spiegelnd
quirk_mirroring_rule = Der Gegner bekommt jede Technik, die du einsetzt.
quirk_forgetful = Vergesslich
quirk_forgetful_rule = Deine Techniken müssen nicht ruhen.
quirk_clouding = Vernebelnd
quirk_clouding_rule = Du kannst Einsicht nur vor einem Wurf einsetzen.
quirk_draining = Zehrend
quirk_draining_rule = Du kannst Treffer nicht bei Kung-Fu abstreichen.
quirk_stilling = Bannend
quirk_stilling_rule = Jede deiner Techniken wirkt nur einmal.
quirk_drilled = Gedrillt
quirk_drilled_rule = Jede Augenzahl trifft nur einmal pro Schlagabtausch, Wiederholungen werden pariert.
quirk_exacting = Streng
quirk_exacting_rule = Für jeden Fehlschlag in deinem Wurf wirft der Gegner einen Würfel mehr, bis zu drei.

saga_resting = *{ $technique }* ruht.
saga_no_breakthrough_yet = Durchbruch erst ab Schlagabtausch 2.
saga_uncanny = unheimlich
saga_uncanny_stair = **Unheimlich:** Diese Treppe verbirgt etwas. Mit einem Kästchen Einsicht wendest du es zu deinen Gunsten.
saga_uncanny_fight = **Unheimlich:** Hier trügt der Schein. Durchschaue ihn jetzt, sonst schnappt die Falle beim Wurf zu.
saga_stair = { $left ->
    [true] Links
   *[false] Rechts
}
saga_above = Eine Treppe führt hinauf. { $quirk }
saga_undead_above = Oben wartet { $name }.
saga_ask_stair = zwei Treppen führen zu Stockwerk { $floor }.
saga_odds_leave_out = Die Wirkung von **{ $quirk }** ist nicht eingerechnet, denn sie hängt davon ab, was der Kämpfer tut.
saga_do_see_through = Durchschauen: 1 Einsicht
saga_do_parried = würde jetzt pariert
saga_form_parried = Eine { $face }: wird pariert
saga_do_trips = verdirbt einen Treffer
saga_do_feeds = heilt den Gegner

saga_breath = { $name } verschnauft: { $boxes }.
saga_parried = Der Hieb von { $name } wird pariert
saga_fed = { $foe } nährt sich von einem Fehlschlag
saga_tripped = { $foe } stolpert und verliert einen Treffer
saga_mirrored = { $foe } spiegelt es.
saga_saw_quirk = **{ $name } setzt Einsicht ein und sieht die Schwäche, die { $foe } verbarg.** { $quirk }
saga_saw_illusion = **{ $name } setzt Einsicht ein, und das Trugbild zerreißt.** { $foe } ist um ein Kung-Fu und ein Chi schwächer, als es schien.
saga_saw_false_stair = **{ $name } setzt Einsicht ein und findet die wahre Treppe hinter der falschen.** Der stille Weg hinauf gibt alles Kung-Fu und Chi zurück.
saga_sprung_quirk = **{ $foe } hat etwas zurückgehalten.** { $quirk }
saga_sprung_illusion = **Das Trugbild fällt.** { $foe } ist um ein Kung-Fu und ein Chi stärker, als es schien.
saga_sprung_false_stair = **Die Treppe war falsch** und gibt nach. { $name } verliert ein Kung-Fu und ein Chi, doch nie das letzte.

saga_prepare_panel = Ein eigenes Stockwerk ist der einzige Weg hinauf für alle, die seine Treppen noch nicht gesehen haben. Eine Eigenart hat es nur, wenn du ihm eine gibst.
saga_prepare_quirk_list = Einem Stockwerk eine Eigenart geben
saga_prepare_quirk = **{ $floor }:** Wähle eine Eigenart. Jede Regel spricht den Kämpfer an, der sie unten an der Treppe liest.
saga_quirk_list = Eigenarten
saga_no_quirk = Keine Eigenart

tower_style_settled = Der Stil lässt sich nur vor dem ersten Wurf eines Solo-Aufstiegs wechseln, und nur zu einem anderen.
tower_no_stairs_due = Treppen sieht nur ein Kämpfer in einer Saga, der zwischen zwei Kämpfen steht und noch keine hat.
tower_which_stair = { $stairs ->
    [one] Von hier führt nur ein Weg hinauf.
   *[other] Von hier führen zwei Treppen hinauf. Wähle eine.
}
tower_one_or_two_stairs = Ein Stockwerk hat eine oder zwei Treppen.
tower_unknown_guard = Der Turm hat keinen Wächter namens „{ $name }“.
tower_stilled = Dieser Gegner hat die Technik schon gesehen, sie wirkt nicht noch einmal.
tower_resting = Diese Technik kam im letzten Schlagabtausch zum Einsatz und ruht.
tower_drained = Treffer dieses Gegners lassen sich nicht bei Kung-Fu abstreichen.
tower_clouded = Gegen diesen Gegner geht Einsicht nur vor einem Wurf.
tower_nothing_hidden = Hier ist nichts verborgen.
tower_no_time_for_flashbacks = Eine kurze Saga hat keine Rückblenden.

saga_quirk_too_late = die Treppen wurden schon gezeigt, also bleibt es für { $names } bei der gezeigten Eigenart
