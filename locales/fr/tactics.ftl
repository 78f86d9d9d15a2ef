technique_guard = protection
technique_mend = soin
technique_bind = entrave
technique_sweep = balayage
technique_drain = drain
technique_guard_effect = couvre un allié, avec +{ $cost } en Défense
technique_mend_effect = soigne { $cost } { $cost ->
    [one] blessure
   *[other] blessures
}
technique_bind_effect = une touche ôte { $cost } à sa prochaine attaque
technique_sweep_effect = attaque tout un camp
technique_drain_effect = une touche vole jusqu'à { $cost } Focus
tactics_price_list = Ou un type pour les batailles avec tactique
role_minion = sbire
role_boss = boss
button_role = En faire un { $role }
button_no_role = En faire un simple ennemi

goal_none = être le dernier camp debout
goal_fell_the_boss = abattre le boss
goal_hold_out = tenir { $rounds } { $rounds ->
    [one] manche
   *[other] manches
}
goal_objective = franchir { $steps } { $steps ->
    [one] étape
   *[other] étapes
} par des prouesses
goal_progress = { $steps } jusqu'ici
goal_of_a_side = **Objectif** pour { $side } : { $goal }
goal_met = **L'objectif est atteint.**
tactics_limit = À moins de rafler une réserve de Ki, une touche de cette manche inflige au plus { $most } { $most ->
    [one] blessure
   *[other] blessures
}.
tactics_fatigue = La fatigue gagne : chaque attaque a +{ $bonus }.
tactics_brimming = **déborde**
tactics_minions_left = { $count ->
    [one] Le dernier sbire
   *[other] { $count } sbires
}
tactics_guarded_by = protection : { $name }
tactics_exposed = à découvert +{ $by }
tactics_hindered = gêne −{ $by }
tactics_aided = aide +{ $by }

tactics_ask_after_quick = { $name } peut encore agir.
tactics_hint_seize = Une réserve déborde. Attaque pour la rafler : +{ $bonus } pour toucher et { $wounds } blessures de plus.
tactics_hint_quick = Une action rapide te laisse le reste de ton tour.
tactics_do_draw = Puiser { $total } Focus, puis agir
tactics_do_support = Rapide, { $cost } Focus : { $guard ->
    [true] protéger
   *[false] soigner
} { $whom }
tactics_an_ally = un allié
tactics_for_whom = **{ $means }** : pour qui ?
tactics_do_ally = Santé { $boxes } · { $name }
tactics_form_support = { $means } pour { $whom }
aim_menu = À quoi sert la prouesse ? Chaque cran dramatique ajoute 1 à son effet.
aim_list = Choisis son effet
aim_attribute_menu = **{ $aim }.** { $effect } Quel attribut est testé ?
aim_expose = Exposer { $name }
aim_hinder = Gêner { $name }
aim_aid = Aider { $name }
aim_rally = Relever { $name }
aim_advance = Avancer vers l'objectif
aim_none = Un autre effet
aim_expose_effect = Toute attaque contre cette cible a +{ $least }, jusqu'à son prochain tour.
aim_hinder_effect = Sa prochaine attaque a −{ $least }.
aim_aid_effect = Sa prochaine attaque a +{ $least }.
aim_rally_effect = L'allié se relève, avec { $least } en santé.
aim_advance_effect = Elle franchit { $least } étape.
aim_none_effect = La table décide de son effet.

tactics_drew = { $name } puise { $amount } Focus.
tactics_seized = **{ $name } rafle la réserve qui déborde**, soit { $amount } Ki.
tactics_guarded = **{ $name }** protège { $whom } avec *{ $with }*, pour { $cost } Focus.
tactics_mended = { $own ->
    [true] **{ $name }** se soigne avec *{ $with }*, pour { $cost } Focus.
   *[false] **{ $name }** soigne { $whom } avec *{ $with }*, pour { $cost } Focus.
}
tactics_swept = Le balayage atteint { $name }.
tactics_bound = { $name } subit une entrave : −{ $by } à sa prochaine attaque
tactics_drained = { $name } soutire { $amount } Focus à { $whom }
tactics_reinforced = { $name } rejoint la bataille.
tactics_morale = { $name } { $success ->
    [true] tient bon.
   *[false] **craque**.
}
tactics_from_ki = +{ $extra } pour le Ki
tactics_wounded_at_most = Cette manche ne permet pas plus de blessures
aim_tried = **{ $name }** { $aim ->
    [expose] tente d'exposer { $target }.
    [hinder] tente de gêner { $target }.
    [aid] tente d'aider { $target }.
    [rally] tente de relever { $target }.
   *[advance] avance vers l'objectif.
}
aim_exposed = { $name } est **à découvert** : les attaques qui visent cette cible ont +{ $by }.
aim_hindered = { $name } subit une **gêne** : sa prochaine attaque a −{ $by }.
aim_aided = { $name } reçoit de l'**aide** : sa prochaine attaque a +{ $by }.
aim_rallied = **{ $name } se relève**, avec { $by } en santé.
aim_advanced = Cela fait { $by } { $by ->
    [one] étape
   *[other] étapes
} de plus vers l'objectif.

button_encounter = Ennemis et objectifs
button_tactics = { $on ->
    [true] Désactiver la tactique
   *[false] Activer la tactique
}
button_name_sides = Nommer les camps
button_keep_encounter = Garder la rencontre
encounter_panel = ### L'écran du MJ : ennemis et objectifs
encounter_tactics = { $on ->
    [true] La tactique est active : protections, prouesses à effets, réserves qui débordent, sbires et boss.
   *[false] La tactique est désactivée.
}
encounter_foes = **Ennemis :** { $none ->
    [true] aucun pour l'instant.
   *[false] { $names }.
}
encounter_goal = **Objectif :** { $goal }.
encounter_goal_option = Objectif : { $goal }
encounter_goal_list = Choisis un objectif
encounter_copies = { $copies ->
    [one] { $name }
   *[other] { $copies } × { $name }
}
encounter_copies_list = { $copies } à la fois : changer, ou cacher les ennemis
encounter_at_a_press = En ajouter { $copies } à la fois
encounter_own_foe = Une des fiches du MJ
encounter_kept_list = Reprendre une rencontre gardée
encounter_forget = Oublier : { $name }
encounter_gone = Tu n'as plus cette rencontre.
encounters_full = Tu as gardé { $most } rencontres, c'est le maximum. Oublies-en une d'abord.
encounter_too_late = C'est pour une bataille en préparation.
hint_encounter_name = Gardes du pont
field_side_name = Un nom pour { $side }
hint_side_name = Laisse vide pour le nom habituel.
threat_easy = **Menace : faible.** Les joueurs devraient gagner sans grand risque.
threat_even = **Menace : équilibrée.** Les joueurs gagnent environ deux fois sur trois.
threat_hard = **Menace : forte.** Les joueurs peuvent très bien perdre.
threat_deadly = **Menace : mortelle.** Les joueurs doivent s'attendre à perdre.

button_rulings = Blesser, soigner, trancher
ruling_panel =
    {"### "}Décisions
    -# Elles font partie de l'histoire. La partie n'est pas notée comme corrigée.
ruling_none = Aucune décision ne peut atteindre ce personnage : il est hors de cette bataille, ou une attaque attend sa réponse.
ruling_whom_list = Choisis un personnage
ruling_end_list = Finir la bataille, ou révéler un ennemi
ruling_health = santé { $boxes }
button_wound = { $count } { $count ->
    [one] blessure { $wound }
   *[other] blessures { $wound }s
}
button_heal = Soigner { $count }
button_fell = Abattre
button_rout = Faire fuir
ruling_victory = Victoire pour { $side }
ruling_surrender = Les autres capitulent devant { $side }
ruling_escape = Les autres fuient devant { $side }
ruled_wound = **{ $name } subit { $count } { $count ->
    [one] blessure { $wound }
   *[other] blessures { $wound }s
}.**
ruled_heal = { $name } récupère { $count } en santé.
ruled_fell = Un coup imparable atteint { $name }.
ruled_rout = { $name } perd courage.
ruled_victory = Le MJ met fin à la bataille.
ruled_surrender = Les autres déposent les armes devant { $side }.
ruled_escape = Les autres se dérobent devant { $side }.

button_wait_for_the_gm = { $on ->
    [true] Lancer aussitôt
   *[false] Les dés attendent le MJ
}
button_roll_as_it_is = Lancer tel quel
judging_about = { $on ->
    [true] -# Une action décrite attend le MJ, qui peut donner un bonus à son jet.
   *[false] -# Les dés tombent aussitôt. Ils peuvent aussi attendre que le MJ récompense une bonne description, ce qui est plus lent.
}
judging_waiting = Les dés attendent le MJ pour { $names }.
judging_ask = que vaut la description donnée par { $name } ?
judging_a_check = le test
judging_described = **{ $name }** se prépare : { $what }.
judging_judged = Le MJ accorde **{ $by }** à { $name } pour cela.
judging_lapsed = Pour { $name }, le moment d'agir est passé.

encounter_allies = **Dans le camp des joueurs :** { $names }.
encounter_forget_ask = Oublier la rencontre **{ $name }** ? C'est définitif.
encounter_name_taken = Tu as déjà gardé une rencontre nommée { $name }. Choisis un autre nom, ou oublie-la d'abord.
