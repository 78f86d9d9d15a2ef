tower_name = Der Turm
tower_character = Kämpfer
tower_characters = Kämpfer
tower_list_command = `/fighter list`
seat_tower = Turm
track_kung_fu = Kung-Fu
track_chi = Chi
track_insight = Einsicht
track_gu = Gu
flashback_look = Aussehen
flashback_drive = Antrieb
flashback_ally = Verbündeter
flashback_rival = Rivale
house_together = Gemeinsam
house_together_about = Alle kämpfen zugleich, ein Stockwerk pro Runde, sodass niemand auf seinen Zug wartet.
house_one_floor = Ein Stockwerk
house_one_floor_about = Jeder Kampf beendet den Zug: Alle steigen Seite an Seite auf, und meist gibt es ein Schlussduell.
house_second_breath = Zweiter Atem
house_second_breath_about = Nach jedem Stockwerk kommen einige Kästchen zurück.
house_old_friends = Alte Freunde
house_old_friends_about = Die Rückblenden Verbündeter und Rivale gehen jederzeit.
house_fading_insight = Schwindende Einsicht
house_fading_insight_about = Einsicht heilt mit jedem Einsatz weniger. Viel schwerer.
tower_bonus = +{ $points } { $track }
tower_undead_name = { $name } (untot)
tower_warlord_name = Kriegsherr { $name }
tower_title_solo = { $name } erklimmt den Turm
tower_title_lobby = Spiel des Todes von { $host }
tower_title_group = Das Spiel des Todes: { $names }
tower_floor = { $floor ->
    [0] Tor
   *[other] Stockwerk { $floor }
}
tower_defaults =
    Stil: { $style }
    { $pace }
    Hausregeln: { $rules }
tower_style = Stil: { $style }
tower_pace = Tempo: { $quick ->
    [true] schnell
   *[false] Würfel für Würfel
}
tower_servers_pace = Tempo: { $quick ->
    [true] schnell
   *[false] nach eigener Wahl
}

tower_technique_number = Technik { $number }
tower_form_create = Ein neuer Kämpfer
tower_hint_name = Lin die Ungebeugte
tower_hint_look = Was fällt anderen zuerst auf?
tower_hint_drive = Warum aufsteigen, wenn niemand zurückkommt?
tower_hint_ally = Bao: Wir hatten denselben Meister
tower_hint_rival = Shen: Er hat unsere Schule niedergebrannt
tower_hint_technique = Eiserner Kranich spaltet den Himmel
tower_spread_insight = Einsicht { $insight }, Restpunkte: { $left }
tower_spread_rest = Kung-Fu { $kung_fu } · Chi { $chi }
tower_spread_rest_list = Kung-Fu und Chi
tower_bonus_list = Ihre drei Punkte
tower_edit_main = -# Kung-Fu ist die Zahl deiner Würfel; ein Würfel trifft, wenn er höchstens dein Chi zeigt; Einsicht bringt Kästchen zurück. Im **Hauptmenü** startest du einen Aufstieg.
tower_edit_technique = Du bearbeitest **{ $name }**. Der Bonus gilt für einen Schlagabtausch.
tower_low_insight = **Ein guter Rat:** Mit Einsicht { $insight } kommt ein Kämpfer nach Regelbuch fast nie oben an, denn sonst heilt kaum etwas. Eine Saga ist gnädiger.
tower_career = { $climbs } { $climbs ->
    [one] Aufstieg
   *[other] Aufstiege
} · höchstes Stockwerk { $highest } · { $thrones } { $thrones ->
    [one] Thron
   *[other] Throne
}
button_story = Name und Geschichte
button_solo_climb = Solo-Aufstieg
tower_solo_about = Kämpfe dich die Pagode hinauf zum Kriegsherrn, { $style ->
    [short_saga] in einer kurzen Saga mit drei Stockwerken. Fang hier an.
    [saga] in einer Saga mit neun Stockwerken.
   *[book] nach Regelbuch.
}
button_group_climb = Gruppen-Aufstieg
tower_group_about = Derselbe Turm mit Freunden, die alle zugleich kämpfen, als Verbündete und Rivalen.
button_chances = Chancen je Stockwerk
button_new_name = Namen erfinden

tower_lobby_title = ### Am Tor: { $count } von { $most } Kämpfern
tower_lobby_tower = Den Turm spielt: { $player }.
tower_lobby_rules = Hausregeln
way_saga = Gruppen-Saga
way_saga_about = Alle kämpfen zugleich durch neun Stockwerke, leihen sich Würfel und duellieren sich um den Thron.
way_short_saga = Kurze Gruppen-Saga
way_short_saga_about = Dasselbe mit drei Stockwerken und dem Kriegsherrn.
way_book_about = Das Spiel, wie es geschrieben wurde: ein Kämpfer nach dem anderen.
way_solo = Solo-Aufstieg: { $style }
tower_bond_missing = { $bond } „{ $name }“ ist nicht hier.
tower_bond_near = Falls { $name } gemeint ist, wähle das unten.
tower_lobby_point = Nenne einen Verbündeten zum Helfen oder einen Rivalen fürs Duell
button_play_the_tower = Den Turm spielen
tower_intro = ### Das Tor
tower_intro_rules = Hausregeln: { $rules }.

tower_fight_title = **Stockwerk { $floor } · { $duel ->
    [true] Duell ·{" "}
   *[false] {""}
}Schlagabtausch { $exchange }**
tower_standing_title = **{ $name }** { $floor ->
    [0] steht am Tor
   *[other] steht in Stockwerk { $floor }
}
tower_flashbacks_left = Übrige Rückblenden: { $flashbacks }
tower_floors_heading = **Der Turm** (Kung-Fu/Chi/Einsicht)
tower_round_heading = **Runde { $round }** (Kung-Fu/Chi/Einsicht)
tower_queued = wartet auf den Kriegsherrn
tower_against = **gegen** { $foe }
tower_warlord_wounds = Stockwerk { $floor } · der Kriegsherr · { $kung_fu }/{ $chi }, Gu { $gu }
tower_status_standing = steht
tower_status_broken = gebrochen
tower_status_dead = tot
tower_status_left = gegangen
tower_cancelled = aufgehoben
tower_suggestion = Mein Vorschlag:
tower_suggested_scene =
    { $room }
    „{ $warning }“
tower_insight_menu = Ein Kästchen Einsicht heilt Kung-Fu oder Chi und hebt die Technik der Gegenseite auf.
lesson_fight = Eine Technik bestimmt, wie viele Würfel du wirfst und welche Zahlen treffen. Wem Kung-Fu oder Chi ausgeht, der fällt.
lesson_dice = Jeder Treffer kostet deinen Gegner ein Kästchen. Spiel die Würfel einzeln aus und beschreibe jeden, oder spiel alle aus und beschreibe sie auf einmal.
lesson_mark = Ein Treffer kostet dich ein Kästchen. Weniger Kung-Fu heißt weniger Würfel, weniger Chi weniger Treffer, und ist eines leer, fällst du.
lesson_insight = Einsicht heilt dich und hebt die Technik deines Gegners auf. Sie kommt selten zurück, also spare sie, bis du schwer verletzt bist.
lesson_breakthrough = Zahlen in Folge, etwa 2, 3 und 4, sind ein Durchbruch. Er besiegt einen Wächter sofort und wirft einen Kämpfer die Treppe hinunter.
lesson_gu = Gu ist Zauberei: Pro Kästchen kopiert ein Gegner eine Technik, die irgendein Kämpfer gezeigt hat. Einsicht hebt die Kopie auf.
lesson_stairs = Jede Treppe führt zu einem anderen Wächter, dessen Eigenart eine Regel des Kampfes ändert. Du triffst nur einen davon.
lesson_throne = Ein Kämpfer sitzt am Ende auf dem Thron. Wer herrscht, ist der Kriegsherr, dem sich andere hier stellen müssen.

tower_ask_move = die Treppe ist frei.
tower_ask_duel = { $rival } versperrt als Rivale die Treppe.
tower_ask_scene = beschreibe die Szene für Stockwerk { $floor }.
tower_ask_declare = wähle eine Technik für { $name }.
tower_ask_next_technique = zu welcher Technik greift { $name } als Nächstes?
tower_ask_next_climb = { $name } steigt gleich zu Beginn des Zuges auf, mit Worten, die du jetzt schreiben kannst.
tower_plan_climb = Die Treppe hinauf
tower_ask_gu = kopiere für ein Kästchen Gu eine Technik, oder greif ohne an.
tower_ask_breakthrough = deine Würfel bilden eine Folge. Durchbruch gegen { $foe }?
tower_ask_put = spiel einen Würfel aus, oder alle.
tower_ask_plan = die Würfel sind gefallen. Erzähle deine Seite des Schlagabtauschs.
tower_ask_mark = { $name } ist getroffen. Streiche ein Kästchen ab.
tower_ask_thrown = streiche ein Kästchen ab: Der Durchbruch bringt noch { $hits ->
    [one] einen Treffer
   *[other] { $hits } Treffer
}.
tower_ask_fall = { $name } fällt. Rette dich, oder nimm es hin.
tower_ask_challenge = der Kriegsherr ist tot. Fordere { $champion } zum Duell um den Thron, oder gib auf.
tower_ask_epilogue = der Thron ist leer. Nimmst du ihn, oder gehst du?

tower_do_climb = Hinauf { $top ->
    [true] zum Kriegsherrn
   *[false] zu Stockwerk { $floor }
}
tower_do_duel = Duell mit { $name }
tower_do_wait = Warten: Zug beenden
tower_do_concede = Aufgeben
tower_do_flee = { $group ->
    [true] Fliehen: ein Stockwerk hinab
   *[false] Aus dem Turm fliehen
}
tower_do_attack = Ohne Technik angreifen
tower_do_technique = { $dice } Würfel, { $chi ->
        [1] 1 trifft
        [6] 1–6 trifft
       *[other] 1–{ $chi } trifft
    }{ $insight ->
        [0] {""}
       *[other] , +{ $insight } Einsicht
    } · { $title }
tower_do_breakthrough = Durchbruch: Stockwerk geschafft
tower_do_throw = Durchbruch: { $floors } { $floors ->
    [1] Stockwerk
   *[other] Stockwerke
}, { $hits } Treffer
tower_do_plan = { $bonus } · { $title }
tower_do_decline = Ablehnen: auskämpfen
tower_do_put = { $hit ->
    [true] Treffer
   *[false] Fehlschlag
}
tower_do_mark_kung_fu = Kung-Fu opfern: noch { $left } Würfel
tower_do_mark_chi = Chi opfern: Treffer bis { $left }
tower_do_mark_insight = Einsicht opfern: noch { $left }, heilt nicht
tower_seat_about = Mit **Den Turm spielen** führst du die Wächter und den Kriegsherrn statt deines Kämpfers. **Mitspielen** wechselt zurück.
tower_do_mark_last = { $track } leeren, { $saved ->
    [true] dann Einsicht nutzen
   *[false] dann fallen
}
tower_do_insight = Einsicht: { $boxes ->
        [0] Technik aufheben
       *[other] +{ $boxes } { $track }{ $cancels ->
            [true] , Technik weg
           *[false] {""}
        }
    }
tower_do_flashback = Rückblende { $name }: heilt alles
tower_do_accept = Den Fall hinnehmen
tower_do_reign = Als Kriegsherr herrschen
tower_do_abdicate = Abdanken
tower_do_scene = Szene beschreiben
tower_do_suggestion = Vorschlag nehmen
tower_do_no_scene = Gleich zum Kampf
tower_do_spend_insight = Einsicht: heilen oder aufheben
button_play_the_exchange = Alle ausspielen
button_haunt = Meinen Untoten spielen

order_mark = Treffer abstreichen
order_mark_ask = Abstreichen: jedes Mal fragen
order_mark_advised = Abstreichen: wie der Bot rät
order_mark_kung_fu = Abstreichen: bei Kung-Fu
order_mark_chi = Abstreichen: bei Chi
order_mark_higher = Abstreichen: auf der höheren Leiste
order_fall = Beim Fallen
order_fall_ask = Beim Fallen: jedes Mal fragen
order_fall_insight = Fallen: Einsicht, vor Antrieb fragen
order_fall_insight_then_drive = Beim Fallen: Einsicht, dann Antrieb

order_gu_ask = Gu: jedes Mal fragen
order_gu_advised = Gu: wie der Bot rät
order_gu_never = Gu: nie
order_throw = Durchbruch des Kriegsherrn
order_throw_ask = Durchbruch: jedes Mal fragen
order_throw_advised = Durchbruch: wie der Bot rät
order_throw_never = Durchbruch: nie

button_prepare = Stockwerke vorbereiten
tower_prepare_panel =
    {"**"}Deine Stockwerke**
    Schreib ein Stockwerk vorab oder lass meine Szene gelten, dann muss kein Kämpfer darauf warten. Dein Text bleibt privat, bis jemand dort ankommt, und ist auch für dein nächstes Spiel als Turm da.
tower_prepared_floor = { $floor ->
    [9] Der Kriegsherr
   *[other] Stockwerk { $floor }
}
tower_floor_unprepared = du wirst gefragt
tower_floor_stands = die Szene des Bots gilt
tower_floor_written = **geschrieben**
tower_prepare_list = Ein Stockwerk schreiben
button_let_the_rest_stand = Den Rest dem Bot überlassen
button_ask_for_the_rest = Beim Rest mich fragen
button_play_guards = Wächter für andere spielen
tower_guards_panel = Dein Kämpfer ist raus, aber du kannst spielen, wer einem Freund im Weg steht. Du beschreibst seine Szenen und kämpfst als seine Wächter, bis zur Tür des Kriegsherrn.
button_take_guards = Wächter gegen { $name }
button_give_guards_back = Wächter gegen { $name } abgeben
tower_guards_taken = { $player } spielt { $takes ->
    [true] jetzt
   *[false] nicht mehr
} die Wächter gegen { $name }.

tower_form_put = Eine { $face }: { $hit ->
    [true] Treffer
   *[false] Fehlschlag
}
tower_field_put = { $hit ->
    [true] Wie trifft der Hieb?
   *[false] Wie geht der Hieb daneben?
}
tower_form_last_blow = Eine { $face }: der letzte Hieb
tower_field_last_blow = Dieser Hieb entscheidet. Wie trifft er?
tower_form_exchange = Schlagabtausch: { $hits } Treffer, { $misses } { $misses ->
    [one] Fehlschlag
   *[other] Fehlschläge
}
tower_field_exchange = Wie kämpfst du in diesem Schlagabtausch?
tower_form_breakthrough = Durchbruch
tower_field_breakthrough = Durch den Boden oder durch die Decke?
tower_field_declare = Wie setzt du zu deiner Technik an?
tower_field_gu = Wie greift der Wächter an, oder kopiert?
tower_field_insight = Was siehst oder begreifst du?
tower_form_flashback = Rückblende: { $name }
tower_field_look = Wie siehst du aus, als du eintrittst?
tower_field_drive = Welche Erinnerung treibt dich an?
tower_field_ally = Was weißt du noch von deinem Verbündeten?
tower_field_rival = Was weißt du noch von deinem Rivalen?
tower_form_epilogue = Epilog
tower_field_reign = Was für ein Kriegsherr wirst du?
tower_field_abdicate = Wohin gehst du, und was lässt du zurück?
tower_form_fatality = Todesstoß: { $foe }
tower_field_room = Der Raum
tower_field_warning = Die Warnung
tower_field_guard = Name des Wächters
tower_form_point = { $ally ->
    [true] Verbündeter
   *[false] Rivale
}: { $name }

tower_rolled_off = Ein Wurf auf Einsicht bestimmt die Reihenfolge: { $order }.
tower_met = Stockwerk { $floor }{ $group ->
    [true] : { $name }
   *[false] {""}
}
tower_duel = { $throne ->
    [true] Um den Thron
   *[false] Rivalen
}: { $name } gegen { $foe }
tower_warning = **{ $name }:** „{ $words }“
tower_guarded_by = **{ $name }** versperrt den Weg.
tower_throne_room = Die letzte Tür ist nicht verschlossen. { $name } stieg einst dieselben Treppen hinauf und lauscht seither auf Schritte.
tower_throne_warning = Ich stand, wo du jetzt stehst, und meinte jedes Wort ernst, genau wie du.
tower_mirror_room = Die letzte Tür ist nicht verschlossen. { $name } gewann einst diesen Thron und ließ etwas darauf sitzen: den Teil, der ihn am meisten wollte. Es trägt dasselbe Gesicht und hat seither nicht geschlafen.
tower_mirror_warning = Du bist die Treppe hinabgestiegen und hast es Freiheit genannt. Ich bin geblieben, und ich kenne jeden deiner Hiebe.
tower_meeting = **{ $name }** trifft auf **{ $other }**: { $ally ->
    [true] ein altes Bündnis
   *[false] eine alte Rivalität
}.
tower_signpost = Stockwerk { $floor }: **{ $name }** gegen { $foe }
tower_paired = **Der Thron ist leer.** Um ihn kämpfen: { $pairs }.
tower_pair = { $name } gegen { $foe }
tower_bye = { $name } hat ein Freilos.
tower_climbed = { $name } steigt wieder zu Stockwerk { $floor } auf.
tower_waited = { $name } wartet.
tower_conceded = { $name } gibt auf und verlässt den Turm.
tower_fled = { $name } flieht { $group ->
    [true] die Treppe hinab.
   *[false] aus dem Turm.
}
tower_declared = { $name } { $gu ->
    [true] kopiert mit Gu
   *[false] greift zu
} „{ $technique }“ ({ $bonus }).
tower_rolled = { $name } würfelt { $faces }, { $chi ->
    [1] Treffer bei 1
    [6] alles Treffer
   *[other] Treffer bei 1–{ $chi }
}
tower_broke_through = **{ $name }** schafft den Durchbruch gegen { $foe }{ $hits ->
    [0] !
    [one] , mit einem Treffer!
   *[other] , mit { $hits } Treffern!
}
tower_insight = { $name } setzt Einsicht ein, { $effects }
tower_recovers = erhält { $boxes } { $track } zurück
tower_cancels = hebt eine Technik auf
tower_averted = { $name } entgeht einem Hieb
tower_flashback = **{ $name }** hat eine Rückblende ({ $kind }) und ist wieder bei vollen Kräften.
tower_beaten = **{ $name } fällt.**
tower_fell = { $hits ->
    [0] {""}
    [one] Ein weiterer Treffer sitzt.{" "}
   *[other] { $hits } weitere Treffer sitzen.{" "}
}**{ $name } { $dead ->
    [true] stirbt
   *[false] zerbricht
}** im Kampf gegen { $foe }.
tower_fatality = { $name } versetzt { $foe } den Todesstoß.
tower_dropped = { $name } stürzt hinab { $floor ->
    [0] zum Tor
   *[other] in Stockwerk { $floor }
}.
tower_second_breath = { $name } findet den zweiten Atem: { $boxes }.
tower_rose = { $name } erhebt sich wieder und bewacht nun untot Stockwerk { $floor }.
tower_helped = **{ $ally }** reicht die Hand, und **{ $name }** steht wieder, bei vollen Kräften.
tower_lost_the_race = { $name } ist zu weit unten und hat das Rennen verloren.
tower_reigns = **{ $name } besteigt den Thron.**
tower_abdicates = **{ $name } lässt den Thron leer.**
tower_haunts = { $player } spielt jetzt { $name }.
tower_pace_quick = Das Tempo ist jetzt schnell: ein ganzer Schlagabtausch auf einmal.
tower_pace_die_by_die = Jetzt geht es Würfel für Würfel.

button_climb_again = Erneut aufsteigen
tower_end_reign = ### { $name } herrscht nun als Kriegsherr
tower_end_abdicate = ### { $name } hat den Turm bezwungen und zieht weiter
tower_end_tower = ### Der Turm hält stand
tower_end_early = ### Der Aufstieg blieb unvollendet
tower_end_champion = **{ $name }** ist Champion.
tower_end_dead = **{ $name }** starb in Stockwerk { $floor }.
tower_end_broken = **{ $name }** liegt gebrochen in Stockwerk { $floor }.
tower_end_left = **{ $name }** ging nach { $cleared } von { $floors } Stockwerken.
tower_end_standing = **{ $name }** steht noch, nach { $cleared } von { $floors } Stockwerken.
tower_end_deeds = { $exchanges } { $exchanges ->
    [one] Schlagabtausch
   *[other] Schlagabtausche
}, { $breakthroughs } { $breakthroughs ->
    [one] Durchbruch
   *[other] Durchbrüche
}.

tower_odds_title = **Der nächste Wurf von { $name }**, mit den jetzigen Kästchen
tower_odds_line = { $title }: { $dice } Würfel, im Schnitt { $hits } Treffer
tower_odds_run = Durchbruch zu { $chance }
tower_estimate = **{ $name } gewinnt { $wins } % ± { $margin }** von { $climbs } simulierten Solo-Aufstiegen.
tower_estimate_floor = Stockwerk { $floor }: { $on_it } ab dort, { $from_the_gate } ab dem Tor
tower_estimate_method = -# Gespielt, wie die hervorgehobenen Knöpfe raten. Die Spanne ist ein 95%-Intervall.
map_fighter = Kämpfer { $number }
map_the_warlord = Der Kriegsherr
map_warlord = Kung-Fu { $kung_fu } · Chi { $chi } · Gu { $gu }
map_warlord_fallen = gefallen
map_alt = Die { $floors ->
    [9] neun
   *[4] vier
} Stockwerke der Pagode. Ganz oben { $name }: { $wounds }.
map_undead = untot
map_champion = Champion
hall_title = ### Die Ruhmeshalle des Turms
hall_warlord = **{ $name }** ({ $player }) herrscht als Kriegsherr.
hall_no_warlord = Kein Champion sitzt auf dem Thron.
hall_empty = Noch niemand. Alles beginnt mit einem Solo-Aufstieg.
hall_list_champions = Champions
hall_list_highest = Höchste Aufstiege
hall_list_fallen = Die Gefallenen
hall_fighter = **{ $name }** ({ $player })
hall_reigned = { $who } bestieg den Thron.
hall_abdicated = { $who } siegte und ging.
hall_dead = { $who } starb in Stockwerk { $floor }.
hall_broken = { $who } wurde in Stockwerk { $floor } gebrochen.
hall_left = { $who } ging nach Stockwerk { $floor }.

tower_full = Der Turm fasst { $most } Kämpfer, und er ist voll.
tower_group_needs_a_server = Hier könnte niemand sonst mitspielen. Eröffne den Aufstieg auf einem Server, oder steig mit `/tower enter` allein auf.
tower_party_size = Ein Aufstieg braucht 1 bis { $most } Kämpfer. Drück Mitspielen, um einen mitzubringen.
tower_bad_levels = Kung-Fu, Chi und Einsicht müssen zusammen 9 ergeben, je mindestens 1. Hier sind es { $kung_fu }, { $chi } und { $insight }.
tower_bad_bonus = Die Boni einer Technik müssen zusammen 3 ergeben. Hier sind es { $total }.
tower_rival_first = Auf diesem Stockwerk steht ein Rivale. Das Duell geht vor.
tower_no_rival = Auf diesem Stockwerk gibt es keinen Rivalen für ein Duell.
tower_wait_alone = Es gibt niemanden, auf den du warten könntest.
tower_stalling = Alle haben reihum gezögert: Jemand muss würfeln, bevor wieder jemand wartet oder flieht.
tower_not_your_technique = Diese Technik kann hier nicht angesagt werden.
tower_no_flight = Ein Herausforderer kann nur vor der Seite des Turms fliehen, und nur vor dem ersten Wurf.
tower_no_runs = Den Würfeln fehlen die Folgen für diesen Durchbruch.
tower_no_die = Dieser Würfel ist verbraucht oder nicht im Wurf.
tower_no_box = Diese Leiste hat kein freies Kästchen.
tower_no_insight = Es ist keine Einsicht mehr übrig.
tower_insight_track = Einsicht heilt Kung-Fu oder Chi.
tower_insight_empty_track = Beim Fallen muss Einsicht die leere Leiste heilen.
tower_insight_idle = Einsicht würde weder ein Kästchen heilen noch eine Technik aufheben.
tower_no_flashbacks = Die Seite des Turms hat keine Rückblenden.
tower_flashback_used = Diese Rückblende ist verbraucht.
tower_flashback_not_now = Diese Rückblende geht hier und jetzt nicht.
tower_flashback_unhurt = Eine Rückblende braucht ein abgestrichenes Kästchen zum Heilen.
tower_finish_the_fight = Vor dem Aufsteigen ist noch ein Kampf zu beenden. `/game status` holt seine Karte nach unten.
tower_not_your_undead = Diesen Platz kann nur nehmen, wer den toten Kämpfer gespielt hat.
tower_point_gone = Dieser Kämpfer hat die Lobby verlassen.
tower_point_self = Wähle einen anderen Kämpfer als deinen eigenen.
tower_correctable = Im Turm kann die SL Kung-Fu, Chi oder Einsicht korrigieren.
tower_not_the_tower = Nur wer den Turm spielt, kann seine Stockwerke vorbereiten.
tower_not_out = Das ist für Spieler, deren Kämpfer nicht mehr steht.
tower_no_guards_left = Auf diesen Kämpfer wartet kein Wächter mehr.
tower_which_foe = Der Turm steckt in mehreren Kämpfen. **Plätze** am SL-Pult zeigt die Gegner jedes Kämpfers.
tower_no_such_fight = { $name } hat keinen offenen Zug und ist in keinem Kampf.
tower_not_here = Das Spiel hier ist kein Aufstieg im Turm.
