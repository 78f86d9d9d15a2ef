button_mission = Mission
mission_about = l'histoire d'une escouade ninja, en scènes, tests et batailles, menée par le bot ou un ami.
mission_thread = Mission de Shinobido avec { $host }
mission_untitled = Une mission
mission_the_squad = l'escouade
mission_career = { $missions } { $missions ->
    [one] mission
   *[other] missions
} · { $done } { $done ->
    [one] accomplie
   *[other] accomplies
}
mission_success = Mission accomplie
mission_mixed = Accomplie, au prix fort
mission_failure = Échec de la mission
difficulty_easy = facile
difficulty_ordinary = ordinaire
difficulty_tricky = délicat
difficulty_hard = difficile
difficulty_daunting = redoutable
difficulty_desperate = désespéré

mission_lobby_squad = **L'escouade :** { $count } sur { $most }
mission_lobby_gm = { $bot ->
    [true] Le bot est MJ.
   *[false] { $gm } est MJ.
}
button_write_my_own = Écrire ma mission
mission_own_about = Tu es MJ, avec ton titre, ton briefing et tes scènes.
mission_written_list = Choisis une mission
field_title = Titre
field_briefing = Le briefing
hint_briefing = Qui envoie l'escouade, où, et pourquoi ?

mission_against = contre { $attribute } { $value }
mission_stakes = **Enjeu :** { $stakes }
mission_any_approach = chacun à sa façon
mission_open_check = **Un test** : { $what }. Jets attendus : { $names }.
mission_muster = Une bataille se prépare.
mission_risk = un échec coûte une blessure { $wound }
button_roll = Lancer
mission_do_roll = { $own ->
    [true] À ma façon :
   *[false] Jet :
} { $attribute } · { $chance }
mission_own_way = À ma façon
lesson_check = Chacun lance une fois, et l'escouade passe si la moitié réussit. L'histoire continue dans tous les cas.
mission_ask_roll = { $choice ->
    [true] comment s'y prend { $name } ?
   *[false] { $name } a un test à faire.
}
mission_ask_gm = { $first ->
    [true] pose la première scène.
   *[false] que se passe-t-il ensuite ?
}
mission_ask_foes = qui l'escouade affronte-t-elle ?
mission_unfinished = La mission est restée inachevée
mission_tally = { $scenes } { $scenes ->
    [one] scène
   *[other] scènes
}, { $battles } { $battles ->
    [one] bataille
   *[other] batailles
}
mission_unhurt = aucune blessure durable
mission_left_early = départ avant la fin
button_another_mission = Autre mission

button_desk = Écran du MJ
button_onward = Suivre le scénario
button_scene = Poser une scène
button_ask_check = Demander un test
button_muster = Lancer une bataille
button_fight_in_turns = Jouer tour par tour
button_call_off = Y renoncer
button_squad = Escouade
button_allow_rest = Accorder un repos
button_end_mission = Finir la mission
button_hand_mission_to_bot = Laisser le bot mener
button_take_over = Devenir MJ
button_leave_mission = Quitter la mission
field_scene = Que découvre l'escouade ?
hint_scene_title = Facultatif. C'est le titre d'un chapitre de la chronique.
field_ending = Comment cela finit-il ?
hint_ending = Facultatif. Ce sont les derniers mots de la chronique.
mission_end_ask = Comment s'est passée la mission ? Elle prend fin pour tout le monde{ $battle ->
    [true] , et la bataille avec elle.
   *[false] .
}
mission_leave_ask = Quitter cette mission pour de bon ? Les autres continuent, et les blessures mortelles de ton shinobi iront sur sa fiche à la fin.
mission_squad_is_empty = L'escouade n'est pas partie, ou tout le monde est rentré.
asking_panel = ### Test : { $test }
asking_attribute_list = L'attribut
asking_difficulty_list = La difficulté
asking_who_list = Qui lance
asking_against_list = Qui s'y oppose
asking_everyone = Toute l'escouade
asking_toggle = { $all ->
    [true] Seulement
   *[false] { $asked ->
        [true] Sans
       *[false] Aussi
    }
} { $name }
asking_unopposed = Sans opposition
asking_against = Contre : { $name }
asking_secret = -# Un test secret est lancé aussitôt, et seul le MJ le voit. La table le découvre après la mission, dans le relevé et la chronique.
button_ask_now = { $secret ->
    [true] Lancer en secret
   *[false] Le demander
}
button_secrecy = { $secret ->
    [true] Le rendre public
   *[false] Le rendre secret
}
field_stakes = L'enjeu
hint_stakes = Facultatif : en cas d'échec, les gardes se réveillent.
mission_secret_title = **Un test secret**

mission_briefing = Le briefing
mission_scene = Scène { $number }
mission_asked = **Un test** pour { $names } : { $test }.
mission_opponent = L'adversaire est { $name }.
mission_tried = **{ $name }** : { $way }.
mission_rolled = **{ $name }** { $own ->
    [true] s'y prend à sa façon, en
   *[false] fait un jet en
} { $attribute }.
mission_rolled_in_secret = À l'insu de l'escouade, le MJ lance un test.
mission_settled = { $passed ->
    [true] **L'escouade réussit le test**
   *[false] **L'escouade rate le test**
}, avec { $successes } { $successes ->
    [one] réussite
   *[other] réussites
} sur { $rolls }.
mission_checks_called_off = Le MJ annule le test.
mission_rested = **L'escouade se repose**, et toutes les blessures guérissent.
mission_muster_called_off = Finalement, il n'y aura pas de bataille.
mission_engaged = **Bataille !** L'escouade affronte { $foes }.
mission_joined = **{ $name }** rejoint l'escouade.
mission_left = **{ $name }** quitte la mission.
mission_ended = **{ $outcome }.**

mission_full = Une mission accueille { $most } personnages en tout, et le compte y est.
mission_not_here = Il n'y a pas de mission ici. `/mission start` en ouvre une.
mission_bot_is_the_gm = Le bot mène cette mission. **Devenir MJ**, dans **Plus** puis **La table**, te donne ses outils.
mission_already_the_gm = Tu es déjà MJ.
mission_not_written = Le bot ne peut mener qu'une mission écrite, et celle-ci est l'œuvre du MJ.
mission_secret_is_the_gms = Seul le MJ qui mène la mission peut lancer en secret.
mission_nobody_to_roll = Personne n'a de jet à faire pour l'instant.
mission_named_has_left = { $name } a quitté la mission.
mission_named_is_down = { $name } n'a plus de santé. Accorde d'abord des soins ou un repos.
mission_bad_difficulty = « { $typed } » n'est pas une difficulté. Choisis parmi { $words }, ou un nombre de −10 à +10.
mission_unsigned_difficulty = Écris -{ $number } pour durcir le test, ou +{ $number } pour le faciliter.
mission_not_in_squad = Ce personnage n'est pas dans l'escouade.
mission_has_left = Ce personnage a quitté la mission.
mission_is_down = Ce personnage n'a plus de santé, et ne peut rien faire avant que le MJ le soigne ou accorde un repos.
mission_nobody_standing = Personne n'est debout dans l'escouade. Soigne quelqu'un, accorde un repos ou finis la mission.
mission_nobody_called = Personne ne s'appelle « { $name } » dans l'escouade.
mission_asked_twice = Un test ne nomme chaque shinobi qu'une fois.
mission_approaches = Ce test admet de 1 à { $most } approches, numérotées à partir de 0.
mission_no_own_way = Ce test ne peut se faire que tel qu'il est demandé.
mission_many_checks = { $most } tests sont déjà en cours. Attends-les, ou renonces-y.
mission_not_your_check = Ce test ne t'attend pas.
mission_foe_at_the_start = Une mission commence avec l'escouade seule. Les personnages du MJ entrent dans ses batailles.
mission_no_squad = Il faut au moins un shinobi. Appuie sur **Rejoindre** pour en amener un.
mission_squad_full = Une escouade compte { $most } shinobi au plus, et elle est complète.
mission_in_a_battle = Cela doit attendre la fin de la bataille.
mission_mustering = Une bataille se prépare. Lance-la ou renonces-y d'abord.
mission_no_battle = L'escouade n'est pas en bataille.
mission_no_muster = Aucune bataille ne se prépare. Passe par **Lancer une bataille**.
mission_no_foes = Il n'y a encore personne à combattre. Ajoute d'abord un ennemi.
mission_nothing_to_call_off = Il n'y a ni test en cours ni bataille en attente à annuler.
mission_nothing_to_correct = Hors bataille, il n'y a rien à corriger. L'**Écran du MJ** peut blesser et soigner.

mission_replace_ask = Jouer cette mission à la place de la tienne ? Ton titre et ton briefing restent une semaine dans **Brouillons**, à l'accueil.
mission_check_is_open = Un test est en cours, et une bataille l'annulerait. Attends ses jets, ou appuie sur **Y renoncer** sur l'écran du MJ.
