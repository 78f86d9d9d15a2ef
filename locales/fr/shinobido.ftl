shinobi_name = Shinobido
shinobi_character = shinobi
shinobi_characters = shinobi
shinobi_list_command = `/shinobi list`
attribute_intellect = Intellect
attribute_wits = Astuce
attribute_strength = Force
attribute_agility = Agilité
attribute_tenacity = Ténacité
attribute_charisma = Charisme
wound_bruising = légère
wound_lethal = mortelle
technique_strike = frappe
technique_ambush = embuscade
technique_ward = parade
term_weapon = arme
term_technique = technique
term_specialty = spécialité
term_bravo = Bravo
term_modifier = modificateur
term_defense = Défense
term_ward = parade
term_rank = rang
term_damage = dégâts
term_surge = sursaut
term_difficulty = difficulté
term_opposed = { $attribute } adverse
term_group = groupe
term_ki = Ki
term_aid = aide
term_exposed = à découvert
term_hindered = gêne
term_fatigue = fatigue
shinobi_bruising_wounds = Blessures légères
shinobi_lethal_wounds = Blessures mortelles
shinobi_value_focus = Focus
shinobi_value_defense = Défense
shinobi_value_bruising = blessures légères
shinobi_value_lethal = blessures mortelles
shinobi_title = Bataille de Shinobido avec { $host }
shinobi_bare_hands = Mains nues
field_weapon = Arme
field_specialty = Spécialité

shinobi_bad_attribute = Chaque attribut doit aller de 1 à 8.
shinobi_bad_points = Un joueur répartit 16 points, de 1 à 5 par attribut ; cette fiche en a { $total } en tout.
shinobi_bad_weapon = Le bonus d'une arme est de 0 ou 1 pour un joueur, et de 3 au plus pour un MJ.
shinobi_bad_cost = Une technique coûte de 1 à 4 Focus.
shinobi_bad_attack_attribute = Une technique attaque avec l'Agilité, l'Intellect, l'Astuce ou le Charisme.
shinobi_too_much = Une fiche a au plus 3 spécialités, 3 armes et 4 techniques.
shinobi_dying = { $name } est à l'agonie, et ne peut pas combattre. Un repos y remédie, si l'histoire le permet.
shinobi_gm_sheet = { $name } est un personnage de MJ. On le fait entrer depuis l'**Écran du MJ**.
shinobi_full = Une bataille compte au plus { $most } shinobi, ennemis et partants compris.
shinobi_one_side = Il faut au moins deux camps. Ajoute un ennemi, ou que quelqu'un arrive ou change de camp.
shinobi_not_in_battle = Personne ne s'appelle « { $name } » dans cette bataille.
shinobi_entered = Ce shinobi est déjà entré dans la bataille.
shinobi_join_between_turns = Une attaque attend sa réponse. Rejoins la bataille juste après.
shinobi_correct_between_turns = Une attaque attend sa réponse. Fais-le juste après.
shinobi_bravo_outsider = Seuls le MJ et les participants à la bataille peuvent donner un Bravo.
shinobi_bravo_self = Les applaudissements doivent venir des autres.
shinobi_bravo_held = Ce shinobi a déjà un Bravo.
shinobi_draw_length = Une charge indique une quantité par réserve, soit { $piles } en tout.
shinobi_forbidden_pile = Cette réserve date d'avant l'arrivée de ce shinobi, qui ne peut pas y puiser.
shinobi_piles_emptied = Quelqu'un a pris ce Focus avant toi : il ne reste rien à charger.
shinobi_pile_too_small = Une réserve n'en contient pas autant.
shinobi_draw_size = Une charge puise de 1 à { $rating } Focus.
shinobi_not_a_ward = Cette technique n'est pas une parade.
shinobi_ward_attack = Une parade ne peut pas attaquer.
shinobi_ally = Ils sont dans le même camp.
shinobi_late_ambush = Une embuscade n'est possible qu'au premier tour d'un shinobi.
shinobi_not_on_sheet = Ce n'est pas sur la fiche.
shinobi_unknown_gear = Rien ne s'appelle « { $name } » sur la fiche.
shinobi_weapon_and_technique = Une attaque utilise une arme ou une technique, pas les deux.
shinobi_cannot_pay = Cela coûte { $cost } Focus, et il n'en reste que { $focus }.
shinobi_bad_modifier = Un modificateur est un entier de −10 à +10.
shinobi_correctable = À Shinobido, le MJ peut corriger le Focus, la Défense et les blessures légères ou mortelles.
shinobi_none = Tu n'as pas encore de shinobi ici. `/shinobi create` en crée un.
shinobi_which = Indique quel shinobi lance, avec l'option name : { $names }.
shinobi_no_such_specialty = { $name } n'a pas de spécialité nommée { $wanted }.
shinobi_no_such_foe = Aucun ennemi ni aucune de tes fiches ne s'appelle { $name }.
shinobi_role_of_a_player = Seul un personnage de MJ peut être un sbire ou un boss.
shinobi_needs_tactics = Il faut la règle maison **Tactique**, et cette bataille est classique.
shinobi_minion_charge = Un sbire ne peut pas puiser dans les réserves.
shinobi_guarded = Quelqu'un protège cette cible, et doit être attaqué à sa place.
shinobi_support_attack = Cette technique est pour un allié, et ne peut pas attaquer.
shinobi_not_a_support = Cette technique n'est ni une protection ni un soin.
shinobi_not_an_ally = Il faut viser un allié debout.
shinobi_quick_already = Un tour n'a qu'une action rapide, et elle est déjà prise.
shinobi_cannot_guard = On protège quelqu'un d'autre, et aucun des deux ne doit déjà protéger ou être protégé.
shinobi_nothing_to_mend = Ce shinobi n'a aucune blessure que cela puisse soigner.
shinobi_hinder_the_leader = Un groupe attaque d'un bloc. Gêne le sbire qui le mène.
shinobi_cannot_rally = On relève un allié à terre, une fois par bataille. Sbires et boss ne se relèvent pas.
shinobi_rally_attribute = Relever un allié demande du Charisme.
shinobi_no_objective = Ce camp n'a pas d'objectif.
shinobi_goal_needs_a_player = Un objectif est pour le camp des joueurs, et cette bataille n'a aucun joueur.
shinobi_goal_needs_a_boss = L'objectif est d'abattre le boss, et il n'y en a pas. Ajoutes-en un, ou change d'objectif.
shinobi_side_is_out = Ce camp n'a plus personne debout.
shinobi_no_battle = Il n'y a pas de bataille ici. `/battle start` en ouvre une.

shinobi_career = { $battles } { $battles ->
    [one] bataille
   *[other] batailles
} · { $won } { $won ->
    [one] gagnée
   *[other] gagnées
}
shinobi_form_create = Un nouveau shinobi
shinobi_hint_specialty = Facultatif : toits, poisons, contrefaçon…
shinobi_own_specialties = Les tiennes : { $names }
shinobi_ratings = Santé { $health } · Focus { $focus }
shinobi_gms = personnage de MJ
shinobi_specialties = Spécialités : { $names }
shinobi_edge = +{ $bonus } pour toucher, blessure { $wound }
shinobi_art = { $kind }, { $cost } Focus
shinobi_harm = blessure { $wound }, par { $attribute }
shinobi_edit_main = -# Chaque changement est enregistré aussitôt. Ouvre une bataille depuis l'**Accueil**.
shinobi_editing = Tu modifies **{ $name }**.
shinobi_raise = { $gm ->
    [true] Régler
   *[false] Augmenter
} { $name }
shinobi_edit_attribute = { $gm ->
    [true] Régler **{ $name }** sur :
   *[false] D'où vient le point pour **{ $name }** ?
}
shinobi_take_from = Prendre en { $name }
shinobi_attribute_list = Modifier un attribut
shinobi_gear_list = Modifier une arme ou une technique
shinobi_price_list = Son type et son coût
shinobi_harm_list = Sa blessure et son attribut
button_specialties = Nom et spécialités
button_add_weapon = Ajouter une arme
button_add_technique = Ajouter une technique
button_remove = Supprimer
button_gm_sheet = { $gm ->
    [true] En faire une fiche de joueur
   *[false] En faire une fiche de MJ
}

shinobi_lobby_title = ### Avant la bataille : { $count } shinobi sur { $most }
shinobi_lobby_gm = { $gm } est MJ.
shinobi_lobby_no_foes = Sans ennemi ajouté, chaque joueur reçoit un adversaire à sa mesure.
way_squad_battle = Bataille d'escouade
way_squad_battle_about = Tout un camp agit à la fois, avec protections, prouesses et réserves qui débordent.
way_battle_by_the_book_about = Un tour à la fois, et chacun pour soi, sauf si vous formez des camps.
shinobi_one_house_rule = { $sides ->
    [true] par camps, sans tactique
   *[false] tour par tour, avec tactique
}
shinobi_sides_about = { $on ->
    [true] Tout un camp agit à la fois, dans n'importe quel ordre.
   *[false] Les shinobi agissent un par un.
}
button_by_sides = { $on ->
    [true] Jouer tour par tour
   *[false] Jouer par camps
}
button_fight_by_sides = Jouer par camps
shinobi_intro = ### La bataille
shinobi_own_side = camp à part
shinobi_alone = en solitaire
shinobi_side = Camp : { $side }
shinobi_side_list = Choisis ton camp (facultatif)
button_battle = Bataille
shinobi_about = un combat de ninjas, entre amis ou contre le bot, où le Ki dépensé est à qui le prend.
button_add_own_foe = Ajouter mon ennemi
shinobi_modifier_list = Faciliter ou durcir le jet de ce tour
shinobi_modifier_option = { $by } au jet
shinobi_foe_list = Ajouter un ennemi
button_be_the_gm = Être MJ
button_one_squad = Tous les joueurs ensemble
button_drop_foes = Retirer les ennemis

shinobi_round = Manche { $round }
shinobi_status_standing = debout
shinobi_status_down = à terre
shinobi_status_withdrawn = en repli
shinobi_health = Santé { $boxes }
shinobi_bruising = { $count } { $count ->
    [one] légère
   *[other] légères
}
shinobi_lethal = { $count } { $count ->
    [one] mortelle
   *[other] mortelles
}
shinobi_holds_bravo = Bravo +1
shinobi_under_attack = **subit une attaque**
shinobi_surging = en sursaut
shinobi_stats = Défense { $defense } · Focus { $focus }
shinobi_pile = **Réserve de Ki { $number } :** { $count ->
    [0] vide
   *[other] { $beads }
} · pour { $who }
shinobi_pile_everyone = tous
shinobi_pile_nobody = personne debout
shinobi_pile_also = les précédents{ $none ->
    [true] {""}
   *[false] , et { $names }
}
shinobi_modifier_set = Modificateur du MJ pour ce tour : { $by }
shinobi_ask_turn = c'est à { $name } de jouer.
shinobi_ask_plan = que fera { $name } au prochain tour ?
shinobi_ask_answer = { $foe } attaque { $name }. Parer ou subir ?
shinobi_ask_fall = { $name } va tomber. Un Sursaut héroïque peut l'éviter, mais rend mortelles toutes les blessures suivantes.
shinobi_whom = **{ $means }** : contre qui ?
shinobi_stunt_menu = Quel attribut la prouesse teste-t-elle ? La table décide de son effet.
lesson_battle = Choisis une attaque et décris-la, puis les dés tombent. Chaque touche peut coûter de la santé ; sans santé, un shinobi est à terre.
lesson_ki = Le Focus dépensé reste dans la réserve de Ki. Chacun peut y charger, ami ou ennemi.
lesson_ki_with_tactics = Le Focus dépensé reste dans la réserve de Ki, où amis et ennemis puisent. À 6 elle déborde, et le prochain attaquant rafle tout pour un coup dévastateur.
lesson_ward = Une parade dépense du Focus pour rendre cette attaque plus difficile.
shinobi_split_menu = Puise jusqu'à { $rating } Focus dans les réserves à ta portée.
shinobi_split_list = Choisis quoi puiser
shinobi_one_more = Un de plus, réserve { $pile }
shinobi_from_pile = { $amount } de la réserve { $pile }
shinobi_specialty = +1 de spécialité · { $name }
shinobi_specialty_named = Ce jet a +1 pour **{ $name }**.
shinobi_do_attack = { $varies ->
        [true] Jusqu'à { $chance }
       *[false] Touche { $chance }
    }{ $cost ->
        [0] {""}
       *[other] , { $cost } Focus
    } · { $kind ->
        [ambush] Embuscade :{" "}
        [bind] Entrave :{" "}
        [sweep] Balayage :{" "}
        [drain] Drain :{" "}
       *[false] {""}
    }{ $name }
shinobi_do_target = Touche { $chance }, santé { $boxes } · { $name }
shinobi_do_charge = Charger { $total } Focus
shinobi_do_split = Charger autrement
shinobi_do_stunt = Prouesse
shinobi_do_pass = Passer
shinobi_do_withdraw = Se replier
shinobi_do_ward = Parer, { $cost } Focus : risque { $chance } · { $name }
shinobi_do_accept = Subir : risque { $chance }
shinobi_do_surge = Sursaut : { $chance } de tenir
shinobi_do_go_down = Accepter la chute
button_bravo = Bravo
order_ward = Parades
order_ward_ask = Parades : toujours me demander
order_ward_advised = Parades : sur conseil du bot
order_ward_never = Parades : jamais
order_ward_with = Parades : toujours { $name }
order_surge = Sursaut
order_surge_ask = Sursaut : me demander
order_surge_always = Sursaut : toujours
order_surge_never = Sursaut : jamais
shinobi_form_attack = { $means } contre { $target }
shinobi_form_stunt = Prouesse : { $attribute }
shinobi_form_surge = Sursaut héroïque
shinobi_field_describe = Décris l'action. Les dés viennent après.

shinobi_sum = vert { $green } − rouge { $red }{ $terms } = { $total }
shinobi_outcome = { $success ->
    [true] **Réussite**
   *[false] **Échec**
}{ $steps ->
    [0] {""}
    [one] , avec 1 cran dramatique
   *[other] , avec { $steps } crans dramatiques
}
shinobi_check_list = Faire un test
shinobi_form_check = Test : { $attribute }
shinobi_field_specialty = Une spécialité qui s'applique, pour +1
shinobi_field_modifier = Modificateur
shinobi_hint_modifier = De -10 (difficile) à +10 (facile)
shinobi_check = **{ $name }** fait un test
shinobi_initiative = L'Astuce fixe l'ordre : { $order }.
shinobi_joined = **{ $name }** rejoint la bataille, et la réserve de Ki { $pile } s'ouvre.
shinobi_attacked = **{ $name }** { $ambush ->
    [true] prend en embuscade
   *[false] attaque
} { $target } { $bare ->
    [true] à mains nues
   *[false] avec *{ $with }*
}{ $cost ->
    [0] .
   *[other] , pour { $cost } Focus.
}
shinobi_side_up = Camp qui joue : { $side }.
shinobi_reaches = { $name } fond sur { $target }.
shinobi_forestalled = { $target } est à terre avant que l'attaque n'arrive : { $name } choisit à nouveau.
shinobi_using = Spécialité : { $name }.
shinobi_alert = { $name } { $success ->
    [true] voit venir le coup
   *[false] se fait **surprendre**
}
shinobi_warded = **{ $name }** pare avec *{ $with }*, pour { $cost } Focus.
shinobi_attack_roll = { $success ->
    [true] **Touché**
   *[false] **Raté**
}
shinobi_attack_roll_by = **{ $name } { $success ->
    [true] touche
   *[false] rate son coup
}**
shinobi_soak = **coup encaissé**
shinobi_wounded = **{ $name } subit { $count } { $count ->
    [one] blessure { $wound }
   *[other] blessures { $wound }s
}**
shinobi_wounds_sum = Blessures : 1, { $extras }
sum_of_attack = Attaque
sum_of_soak = Encaissement
sum_of_alertness = Astuce
sum_of_morale = Moral
shinobi_from_attack = +{ $extra } pour l'attaque
shinobi_from_soak = +{ $extra } pour l'encaissement
shinobi_surged = **{ $name }** tente un Sursaut héroïque.
shinobi_surge_roll = { $success ->
    [true] **Toujours debout**
   *[false] **Insuffisant**
}
shinobi_stunt = **{ $name }** tente une prouesse.
shinobi_down = **{ $name } est à terre.**
shinobi_charged = **{ $name }** charge { $total } Focus.
shinobi_passed = { $name } passe.
shinobi_withdrew = **{ $name }** se replie.
shinobi_bravo = { $by } dit bravo ! { $name } a +1 à son prochain jet d'attaque.
shinobi_modified = Le MJ donne à { $name } un modificateur de { $by } pour ce jet.
shinobi_won = **Victoire pour { $side }.**
button_fight_again = Revanche
shinobi_end_won = ### Victoire pour { $side }, à la manche { $rounds }
shinobi_end_early = ### La bataille est restée inachevée
shinobi_end_wounds = { $count } { $count ->
    [one] blessure mortelle
   *[other] blessures mortelles
}{ $dying ->
    [true]  : à l'agonie
   *[false] {""}
}
shinobi_end_rest = Les blessures légères s'effacent et le Focus revient. Les mortelles restent jusqu'à un **Repos**, dans Mes personnages.

shinobi_odds_title = **{ $name } contre { $target }**
shinobi_odds = { $ward ->
    [0] {""}
   *[other] face à une parade de { $ward },{" "}
}{ $chance } de toucher, blessures en moyenne : { $wounds }
shinobi_chronicle_title = La bataille : { $names }

shinobi_drop_technique_ask = Abandonner **{ $name }** ? Ce que tu as écrit à son sujet disparaît aussi.
side_cranes = Grues
side_foxes = Renards
side_moths = Phalènes
side_foes = les ennemis
