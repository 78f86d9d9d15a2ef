tower_name = La Tour
tower_character = combattant
tower_characters = combattants
tower_list_command = `/fighter list`
seat_tower = la Tour
track_kung_fu = Kung-Fu
track_chi = Chi
track_insight = Intuition
track_gu = Gu
flashback_look = Allure
flashback_drive = Motivation
flashback_ally = Allié
flashback_rival = Rival
house_together = Ensemble
house_together_about = Tous combattent à la fois, un étage par manche : personne n'attend son tour.
house_one_floor = Un étage
house_one_floor_about = Chaque combat finit le tour : tous montent côte à côte, et cela finit souvent en duel.
house_second_breath = Second souffle
house_second_breath_about = Récupère quelques cases après chaque étage.
house_old_friends = Vieux amis
house_old_friends_about = Les souvenirs Allié et Rival servent à tout moment.
house_fading_insight = Intuition déclinante
house_fading_insight_about = L'Intuition rend de moins en moins à l'usage. Bien plus dur.
tower_bonus = +{ $points } { $track }
tower_undead_name = Spectre { $name }
tower_warlord_name = Tyran { $name }
tower_title_solo = { $name } gravit la Tour
tower_title_lobby = Le Jeu de la mort, avec { $host }
tower_title_group = Le Jeu de la mort : { $names }
tower_floor = { $floor ->
    [0] Portail
   *[other] Étage { $floor }
}
tower_defaults =
    Style : { $style }
    { $pace }
    Règles maison : { $rules }
tower_style = Style : { $style }
tower_pace = Rythme : { $quick ->
    [true] rapide
   *[false] dé par dé
}
tower_servers_pace = Rythme : { $quick ->
    [true] rapide
   *[false] au choix de chacun
}

tower_technique_number = Technique { $number }
tower_form_create = Un nouveau combattant
tower_hint_name = Lin l'Indomptable
tower_hint_look = Que remarque-t-on en premier ?
tower_hint_drive = Pourquoi monter, quand personne n'en revient ?
tower_hint_ally = Bao: nous avions le même maître
tower_hint_rival = Shen: il a brûlé notre école
tower_hint_technique = La Grue de fer fend le ciel
tower_spread_insight = Intuition { $insight }, reste { $left } points
tower_spread_rest = Kung-Fu { $kung_fu } · Chi { $chi }
tower_spread_rest_list = Kung-Fu et Chi
tower_bonus_list = Ses trois points
tower_edit_main = -# Le Kung-Fu est ton nombre de dés ; un dé touche s'il ne dépasse pas ton Chi ; l'Intuition rend des cases. Lance une ascension depuis l'**Accueil**.
tower_edit_technique = Tu modifies **{ $name }**. Son bonus dure un échange.
tower_low_insight = **Un conseil d'ami :** avec { $insight } en Intuition, on n'atteint presque jamais le sommet en classique, car presque rien d'autre ne soigne. Une Saga est plus clémente.
tower_career = { $climbs } { $climbs ->
    [one] ascension
   *[other] ascensions
} · record : étage { $highest } · { $thrones } { $thrones ->
    [one] trône
   *[other] trônes
}
button_story = Nom et histoire
button_solo_climb = Ascension solo
tower_solo_about = fraie-toi un chemin dans la pagode jusqu'au Tyran, { $style ->
    [short_saga] dans une Saga courte de trois étages. Commence ici.
    [saga] dans une Saga de neuf étages.
   *[book] en classique.
}
button_group_climb = Ascension en groupe
tower_group_about = la même Tour entre amis, qui combattent tous à la fois, alliés ou rivaux.
button_chances = Chances par étage
button_new_name = Inventer un nom

tower_lobby_title = ### Au portail : { $count } { $count ->
    [one] combattant
   *[other] combattants
} sur { $most }
tower_lobby_tower = La Tour est jouée par { $player }.
tower_lobby_rules = Règles maison
way_saga = Saga à plusieurs
way_saga_about = Tous combattent à la fois sur neuf étages, se prêtent des dés et se disputent le trône.
way_short_saga = Saga courte à plusieurs
way_short_saga_about = La même chose en trois étages et le Tyran.
way_book_about = Le jeu tel qu'il a été écrit : un combattant à la fois.
way_solo = Ascension solo : { $style }
tower_bond_missing = { $bond } : « { $name } » n'est pas là.
tower_bond_near = Si c'est { $name }, choisis ce nom ci-dessous.
tower_lobby_point = Désigne un Allié à aider, ou un Rival à défier
button_play_the_tower = Jouer la Tour
tower_intro = ### Le portail
tower_intro_rules = Règles maison : { $rules }.

tower_fight_title = **Étage { $floor } · { $duel ->
    [true] duel ·{" "}
   *[false] {""}
}échange { $exchange }**
tower_standing_title = **{ $name }** { $floor ->
    [0] se tient au portail
   *[other] se tient à l'étage { $floor }
}
tower_flashbacks_left = Souvenirs restants : { $flashbacks }
tower_floors_heading = **La Tour** (Kung-Fu/Chi/Intuition)
tower_round_heading = **Manche { $round }** (Kung-Fu/Chi/Intuition)
tower_queued = attend d'affronter le Tyran
tower_against = **contre** { $foe }
tower_warlord_wounds = Étage { $floor } · le Tyran · { $kung_fu }/{ $chi }, Gu { $gu }
tower_status_standing = debout
tower_status_broken = à terre
tower_status_dead = sans vie
tower_status_left = abandon
tower_cancelled = annulée
tower_suggestion = Ma suggestion :
tower_suggested_scene =
    { $room }
    « { $warning } »
tower_insight_menu = Une case d'Intuition rend du Kung-Fu ou du Chi, et annule la technique adverse.
lesson_fight = Une technique fixe le nombre de dés lancés et les faces qui touchent. Qui n'a plus de Kung-Fu ou de Chi tombe.
lesson_dice = Chaque touche coûte une case à ton ennemi. Joue les dés un à un en décrivant chacun, ou joue l'échange et décris le tout.
lesson_mark = Une touche te coûte une case. Moins de Kung-Fu, c'est moins de dés ; moins de Chi, moins de touches ; si l'un s'épuise, tu tombes.
lesson_insight = L'Intuition te soigne et annule la technique de ton ennemi. Elle revient rarement : garde-la pour quand tu seras mal en point.
lesson_breakthrough = Des nombres qui se suivent, comme 2, 3 et 4, font une percée. Elle bat un gardien d'un coup, et jette un combattant au bas de l'escalier.
lesson_gu = Le Gu est une sorcellerie : chaque case permet à un ennemi de copier une technique montrée par un combattant. L'Intuition annule la copie.
lesson_stairs = Chaque escalier mène à un gardien différent, dont la manie change une règle du combat. Tu n'en affrontes qu'un.
lesson_throne = Un seul combattant finit sur le trône. Qui règne devient le Tyran que les autres devront affronter ici.

tower_ask_move = l'escalier est libre.
tower_ask_duel = { $rival } barre l'escalier, au nom de votre rivalité.
tower_ask_scene = pose la scène de l'étage { $floor }.
tower_ask_declare = choisis une technique pour { $name }.
tower_ask_next_technique = quelle sera la prochaine technique pour { $name } ?
tower_ask_next_climb = { $name } montera dès son tour venu, avec un texte que tu peux écrire maintenant.
tower_plan_climb = Monter l'escalier
tower_ask_gu = dépense une case de Gu pour copier une technique, ou attaque sans.
tower_ask_breakthrough = tes dés forment une suite. Une percée contre { $foe } ?
tower_ask_put = joue un dé, ou joue-les tous.
tower_ask_plan = les dés sont jetés. Raconte ta part de l'échange.
tower_ask_mark = { $name } subit une touche. Coche une case.
tower_ask_thrown = coche une case : la percée inflige encore { $hits ->
    [one] une touche
   *[other] { $hits } touches
}.
tower_ask_fall = { $name } va tomber. Reprends-toi, ou accepte.
tower_ask_challenge = le Tyran est mort. Défie { $champion } pour le trône, ou renonce.
tower_ask_epilogue = le trône est vide. Le prendre, ou t'en aller ?

tower_do_climb = Monter { $top ->
    [true] vers le Tyran
   *[false] à l'étage { $floor }
}
tower_do_duel = Défier { $name }
tower_do_wait = Attendre : finir mon tour
tower_do_concede = Renoncer
tower_do_flee = Fuir{ $group ->
    [true]  : un étage plus bas
   *[false] {" "}la Tour
}
tower_do_attack = Attaque simple
tower_do_technique = { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, { $chi ->
        [1] touche 1
        [6] tout touche
       *[other] touche 1–{ $chi }
    }{ $insight ->
        [0] {""}
       *[other] , +{ $insight } Intuition
    } · { $title }
tower_do_breakthrough = Percée : franchir l'étage
tower_do_throw = Percée : chute de { $floors } { $floors ->
    [1] étage
   *[other] étages
}, { $hits } { $hits ->
    [one] touche
   *[other] touches
}
tower_do_plan = { $bonus } · { $title }
tower_do_decline = Refuser et combattre
tower_do_put = { $hit ->
    [true] Touche
   *[false] Raté
}
tower_do_mark_kung_fu = Perdre du Kung-Fu : reste { $left } { $left ->
    [one] dé
   *[other] dés
}
tower_do_mark_chi = Perdre du Chi : touche jusqu'à { $left }
tower_do_mark_insight = Perdre 1 Intuition sans soin : reste { $left }
tower_seat_about = **Jouer la Tour** fait de toi les gardiens et le Tyran, à la place de ton combattant. **Rejoindre** fait l'inverse.
tower_do_mark_last = { $track } : vider, { $saved ->
    [true] puis Intuition
   *[false] et tomber
}
tower_do_insight = Intuition : { $boxes ->
        [0] annuler sa technique
       *[other] +{ $boxes } { $track }{ $cancels ->
            [true] , annule technique
           *[false] {""}
        }
    }
tower_do_flashback = Souvenir { $name } : tout soigner
tower_do_accept = Accepter la chute
tower_do_reign = Régner en Tyran
tower_do_abdicate = Abdiquer
tower_do_scene = Poser la scène
tower_do_suggestion = Prendre la suggestion
tower_do_no_scene = Passer au combat
tower_do_spend_insight = Intuition : soigner ou annuler
button_play_the_exchange = Jouer l'échange
button_haunt = Jouer mon spectre

order_mark = Touches subies
order_mark_ask = Touches subies : toujours me demander
order_mark_advised = Touches subies : sur conseil du bot
order_mark_kung_fu = Touches subies : en Kung-Fu
order_mark_chi = Touches subies : en Chi
order_mark_higher = Touches subies : jauge la plus haute
order_fall = Chute
order_fall_ask = Chute : toujours me demander
order_fall_insight = Chute : Intuition, puis me demander
order_fall_insight_then_drive = Chute : Intuition, puis Motivation

order_gu_ask = Gu : toujours me demander
order_gu_advised = Gu : sur conseil du bot
order_gu_never = Gu : jamais
order_throw = La percée du Tyran
order_throw_ask = Percée : toujours me demander
order_throw_advised = Percée : sur conseil du bot
order_throw_never = Percée : jamais

button_prepare = Préparer les étages
tower_prepare_panel =
    {"**"}Tes étages**
    Écris un étage à l'avance, ou garde ma scène, et aucun combattant n'aura à l'attendre. Ce que tu écris reste privé jusqu'à ce que quelqu'un y monte, et resservira la prochaine fois que tu joueras la Tour.
tower_prepared_floor = { $floor ->
    [9] Le Tyran
   *[other] Étage { $floor }
}
tower_floor_unprepared = je te demanderai
tower_floor_stands = scène du bot
tower_floor_written = **écrit**
tower_prepare_list = Écrire un étage
button_let_the_rest_stand = Laisser le reste au bot
button_ask_for_the_rest = Me demander le reste
button_play_guards = Jouer les gardiens d'un ami
tower_guards_panel = Ton combattant est hors jeu, mais tu peux barrer la route à un ami. Tu poses ses scènes et joues ses gardiens, jusqu'à la porte du Tyran.
button_take_guards = Barrer la route à { $name }
button_give_guards_back = Ne plus barrer la route à { $name }
tower_guards_taken = { $player } { $takes ->
    [true] joue désormais
   *[false] ne joue plus
} les gardiens face à { $name }.

tower_form_put = Un { $face } : { $hit ->
    [true] touche
   *[false] raté
}
tower_field_put = { $hit ->
    [true] Comment le coup porte-t-il ?
   *[false] Comment le coup échoue-t-il ?
}
tower_form_last_blow = Un { $face } : le dernier coup
tower_field_last_blow = Ce coup finit le combat. Raconte-le.
tower_form_exchange = L'échange : { $hits } { $hits ->
    [one] touche
   *[other] touches
}, { $misses } { $misses ->
    [one] raté
   *[other] ratés
}
tower_field_exchange = Comment mènes-tu cet échange ?
tower_form_breakthrough = Percée
tower_field_breakthrough = À travers le plancher, ou le plafond ?
tower_field_declare = Comment amorces-tu ta technique ?
tower_field_gu = Comment le gardien attaque-t-il ?
tower_field_insight = Que vois-tu, ou que comprends-tu ?
tower_form_flashback = Souvenir : { $name }
tower_field_look = Quelle allure as-tu en entrant ?
tower_field_drive = Quel souvenir te pousse à continuer ?
tower_field_ally = Quel souvenir as-tu de ton allié ?
tower_field_rival = Quel souvenir as-tu de ton rival ?
tower_form_epilogue = Épilogue
tower_field_reign = Quel genre de Tyran deviens-tu ?
tower_field_abdicate = Où vas-tu, et que laisses-tu ?
tower_form_fatality = Coup de grâce : { $foe }
tower_field_room = La salle
tower_field_warning = La mise en garde
tower_field_guard = Son nom
tower_form_point = { $ally ->
    [true] Allié
   *[false] Rival
} : { $name }

tower_rolled_off = Le jet d'Intuition fixe l'ordre : { $order }.
tower_met = Étage { $floor }{ $group ->
    [true]  : { $name }
   *[false] {""}
}
tower_duel = { $throne ->
    [true] Pour le trône
   *[false] Rivaux
} : { $name } contre { $foe }
tower_warning = **{ $name } :** « { $words } »
tower_guarded_by = **{ $name }** barre le passage.
tower_throne_room = La dernière porte n'est pas verrouillée. { $name } a gravi ces mêmes marches autrefois, et guette les pas depuis ce jour.
tower_throne_warning = J'étais là où tu te tiens, et j'y croyais de tout cœur, comme toi.
tower_mirror_room = La dernière porte n'est pas verrouillée. { $name } a conquis ce trône autrefois, et y a laissé quelque chose : la part qui le désirait le plus. Elle a le même visage, et n'a pas dormi depuis.
tower_mirror_warning = Tu as redescendu l'escalier et appelé ça la liberté. Moi, je n'ai pas bougé, et je connais tous tes coups.
tower_meeting = **{ $name }** retrouve **{ $other }**, { $ally ->
    [true] un visage ami
   *[false] une vieille rivalité
}.
tower_signpost = Étage { $floor } : **{ $name }** contre { $foe }
tower_paired = **Le trône est vide.** En lice : { $pairs }.
tower_pair = { $name } contre { $foe }
tower_bye = { $name } passe sans combattre.
tower_climbed = { $name } remonte à l'étage { $floor }.
tower_waited = { $name } attend.
tower_conceded = { $name } renonce, et quitte la Tour.
tower_fled = { $name } fuit { $group ->
    [true] par l'escalier.
   *[false] la Tour.
}
tower_declared = { $name } { $gu ->
    [true] dépense du Gu pour copier
   *[false] adopte
} « { $technique } » ({ $bonus }).
tower_rolled = { $name } obtient { $faces }, { $chi ->
    [1] touche sur 1
    [6] tout touche
   *[other] touche sur 1–{ $chi }
}
tower_broke_through = **{ $name }** réussit une percée contre { $foe }{ $hits ->
    [0]  !
    [one] , avec une touche !
   *[other] , avec { $hits } touches !
}
tower_insight = { $name } use d'Intuition : { $effects }
tower_recovers = récupère { $boxes } { $track }
tower_cancels = annule une technique
tower_averted = { $name } échappe à un coup
tower_flashback = **{ $name }** revit un souvenir ({ $kind }), et retrouve toutes ses forces.
tower_beaten = **{ $name } tombe.**
tower_fell = { $hits ->
    [0] {""}
    [one] Une touche de plus porte.{" "}
   *[other] { $hits } touches de plus portent.{" "}
}**{ $name } { $dead ->
    [true] périt
   *[false] s'effondre
}** devant { $foe }.
tower_fatality = { $name } achève { $foe }.
tower_dropped = { $name } dégringole { $floor ->
    [0] jusqu'au portail
   *[other] jusqu'à l'étage { $floor }
}.
tower_second_breath = { $name } trouve un second souffle : { $boxes }.
tower_rose = { $name } revient d'entre les morts pour garder l'étage { $floor }.
tower_helped = **{ $ally }** tend la main, et **{ $name }** se relève, indemne.
tower_lost_the_race = { $name } est trop bas, et a perdu la course.
tower_reigns = **{ $name } monte sur le trône.**
tower_abdicates = **{ $name } laisse le trône vide.**
tower_haunts = { $player } joue désormais { $name }.
tower_pace_quick = Le rythme est désormais rapide : un échange entier à la fois.
tower_pace_die_by_die = On joue désormais dé par dé.

button_climb_again = Nouvelle ascension
tower_end_reign = ### { $name } règne désormais en Tyran
tower_end_abdicate = ### { $name } a conquis la Tour, puis lui a tourné le dos
tower_end_tower = ### La Tour tient bon
tower_end_early = ### L'ascension est restée inachevée
tower_end_champion = **{ $name }** l'emporte.
tower_end_dead = **{ $name }** a péri à l'étage { $floor }.
tower_end_broken = **{ $name }** gît à l'étage { $floor }.
tower_end_left = **{ $name }** a abandonné, avec { $cleared } { $cleared ->
    [one] étage franchi
   *[other] étages franchis
} sur { $floors }.
tower_end_standing = **{ $name }** est toujours debout, avec { $cleared } { $cleared ->
    [one] étage franchi
   *[other] étages franchis
} sur { $floors }.
tower_end_deeds = { $exchanges } { $exchanges ->
    [one] échange livré
   *[other] échanges livrés
}, { $breakthroughs } { $breakthroughs ->
    [one] percée
   *[other] percées
}.

tower_odds_title = **Prochain jet pour { $name }**, avec les cases actuelles
tower_odds_line = { $title } : { $dice } { $dice ->
    [one] dé
   *[other] dés
}, touches en moyenne : { $hits }
tower_odds_run = { $chance } de percée
tower_estimate = **{ $name } gagne { $wins } % ± { $margin }** de { $climbs } ascensions solo simulées.
tower_estimate_floor = Étage { $floor } : { $on_it } une fois là, { $from_the_gate } depuis le portail
tower_estimate_method = -# En suivant les boutons conseillés. La marge est un intervalle à 95 %.
map_fighter = Combattant { $number }
map_the_warlord = Le Tyran
map_warlord = Kung-Fu { $kung_fu } · Chi { $chi } · Gu { $gu }
map_warlord_fallen = à terre
map_alt = Les { $floors ->
    [9] neuf
   *[4] quatre
} étages de la pagode. Au sommet, { $name } : { $wounds }.
map_undead = spectre
map_champion = champion
hall_title = ### Le panthéon de la Tour
hall_warlord = **{ $name }** ({ $player }) règne en Tyran.
hall_no_warlord = Aucun champion n'occupe le trône.
hall_empty = Personne pour l'instant. Tout commence par une ascension solo.
hall_list_champions = Champions
hall_list_highest = Plus hautes ascensions
hall_list_fallen = Les disparus
hall_fighter = **{ $name }** ({ $player })
hall_reigned = { $who } a pris le trône.
hall_abdicated = { $who } a gagné, puis a tourné le dos au trône.
hall_dead = { $who } a péri à l'étage { $floor }.
hall_broken = { $who } a fini à terre à l'étage { $floor }.
hall_left = { $who } a abandonné après l'étage { $floor }.

tower_full = La Tour accueille { $most } combattants, et le compte y est.
tower_group_needs_a_server = Personne ne pourrait te rejoindre ici. Ouvre l'ascension sur un serveur, ou monte en solo avec `/tower enter`.
tower_party_size = Il faut de 1 à { $most } combattants. Appuie sur Rejoindre pour en amener un.
tower_bad_levels = Kung-Fu, Chi et Intuition doivent faire 9 en tout, avec au moins 1 chacun ; ici, c'est { $kung_fu }, { $chi } et { $insight }.
tower_bad_bonus = Les bonus d'une technique doivent faire 3 en tout ; ici, ils font { $total }.
tower_rival_first = Un rival est à cet étage : le duel passe d'abord.
tower_no_rival = Il n'y a aucun rival à défier à cet étage.
tower_wait_alone = Il n'y a personne à attendre.
tower_stalling = Tout le monde a temporisé : quelqu'un doit lancer les dés avant qu'on attende ou fuie à nouveau.
tower_not_your_technique = Cette technique ne peut pas être annoncée ici.
tower_no_flight = Un combattant ne peut fuir que le camp de la Tour, et seulement avant le premier jet.
tower_no_runs = Les dés ne forment pas les suites de cette percée.
tower_no_die = Ce dé est déjà joué, ou n'est pas dans le jet.
tower_no_box = Cette jauge n'a plus de case libre.
tower_no_insight = Il ne reste plus d'Intuition.
tower_insight_track = L'Intuition rend du Kung-Fu ou du Chi.
tower_insight_empty_track = Lors d'une chute, l'Intuition doit remplir la jauge vide.
tower_insight_idle = L'Intuition ne rendrait aucune case et n'annulerait aucune technique.
tower_no_flashbacks = Le camp de la Tour n'a pas de souvenirs.
tower_flashback_used = Ce souvenir a déjà servi.
tower_flashback_not_now = Ce souvenir ne peut pas servir ici et maintenant.
tower_flashback_unhurt = Un souvenir demande une case cochée à rendre.
tower_finish_the_fight = Tu as un combat à finir avant de monter. `/game status` ramène sa carte en bas.
tower_not_your_undead = Seul le joueur du combattant mort peut prendre cette place.
tower_point_gone = Ce combattant a quitté le lobby.
tower_point_self = Choisis un autre combattant que le tien.
tower_correctable = Dans la Tour, le MJ peut corriger le Kung-Fu, le Chi ou l'Intuition.
tower_not_the_tower = Seule la personne qui joue la Tour peut préparer ses étages.
tower_not_out = C'est réservé à un joueur dont le combattant n'est plus debout.
tower_no_guards_left = Ce combattant n'a plus de gardien à affronter.
tower_which_foe = La Tour mène plusieurs combats. **Places**, sur l'écran du MJ, donne les ennemis de chaque combattant.
tower_no_such_fight = { $name } n'a ni tour ni combat en cours.
tower_not_here = La partie jouée ici n'est pas une ascension de la Tour.
