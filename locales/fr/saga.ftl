style_book = Classique
style_saga = Saga
style_short_saga = Saga courte
style_book_about = Le jeu tel qu'il a été écrit : neuf étages, et peu de soins.
style_saga_about = Neuf étages de gardiens à manies, des escaliers au choix et des ruses à déjouer.
style_short_saga_about = Une Saga de trois étages et le Tyran, pour une première partie ou une pause déjeuner.
saga_begins = { $short ->
    [true] Une Saga courte commence : trois étages, puis le Tyran, sans répit ni souvenirs.
   *[false] Une Saga commence : huit étages, puis le Tyran. Tu reprends ton souffle après chaque étage.
} Une technique utilisée passe au repos, et l'Intuition rend 2 cases.
saga_restyled = **L'ascension reprend au portail.** { $rules }
saga_restyled_book = **L'ascension reprend au portail,** en classique.

saga_quirk = **{ $name } :** { $rule }
quirk_armoured = Cuirassé
quirk_armoured_rule = Tu lances comme si tu avais 1 Chi de moins.
quirk_elusive = Fuyant
quirk_elusive_rule = Tu lances comme si tu avais 1 Kung-Fu de moins.
quirk_stifling = Étouffant
quirk_stifling_rule = Tes techniques n'ajoutent pas de Chi.
quirk_rooted = Enraciné
quirk_rooted_rule = Aucune suite de dés ne permet de percée.
quirk_unsteady = Chancelant
quirk_unsteady_rule = Deux nombres qui se suivent, comme 3 et 4, font une percée et le battent d'un coup.
quirk_wary = Méfiant
quirk_wary_rule = Ton premier dé de chaque échange est paré, alors commence par un raté.
quirk_hungry = Affamé
quirk_hungry_rule = Chaque raté que tu joues lui rend une case.
quirk_clumsy = Maladroit
quirk_clumsy_rule = Chaque raté que tu joues gâche une de ses touches.
quirk_mirroring = Imitateur
quirk_mirroring_rule = Il profite de toute technique que tu utilises.
quirk_forgetful = Distrait
quirk_forgetful_rule = Tes techniques n'ont pas besoin de repos.
quirk_clouding = Brumeux
quirk_clouding_rule = Tu ne peux dépenser d'Intuition qu'avant un jet.
quirk_draining = Épuisant
quirk_draining_rule = Tu ne peux pas cocher ses touches en Kung-Fu.
quirk_stilling = Paralysant
quirk_stilling_rule = Chacune de tes techniques ne sert qu'une fois.
quirk_drilled = Entraîné
quirk_drilled_rule = Une face ne touche qu'une fois par échange, et ses doublons sont parés.
quirk_exacting = Exigeant
quirk_exacting_rule = Il lance un dé de plus par raté de ton jet, jusqu'à trois.

saga_resting = *{ $technique }* est au repos.
saga_no_breakthrough_yet = Pas de percée avant l'échange 2.
saga_uncanny = étrange
saga_uncanny_stair = **Étrange :** cet escalier cache quelque chose, qu'une case d'Intuition peut tourner à ton avantage.
saga_uncanny_fight = **Étrange :** ici, les apparences mentent. Déjoue-les maintenant, ou le piège se refermera à ton jet.
saga_stair = { $left ->
    [true] À gauche
   *[false] À droite
}
saga_above = Un seul escalier monte. { $quirk }
saga_undead_above = { $name } attend en haut.
saga_ask_stair = deux escaliers mènent à l'étage { $floor }.
saga_odds_leave_out = L'effet de la manie **{ $quirk }** n'est pas compté, car il dépend de ce que fait le combattant.
saga_do_see_through = Déjouer : 1 Intuition
saga_do_parried = paré si joué maintenant
saga_form_parried = Un { $face } : paré
saga_do_trips = gâche une touche
saga_do_feeds = le soigne

saga_breath = { $name } souffle : { $boxes }.
saga_parried = { $name } voit son coup paré
saga_fed = { $foe } se nourrit d'un raté
saga_tripped = { $foe } trébuche et perd une touche
saga_mirrored = { $foe } l'imite.
saga_saw_quirk = **{ $name } use d'Intuition, et voit la faille que cachait { $foe }.** { $quirk }
saga_saw_illusion = **{ $name } use d'Intuition, et l'illusion se déchire.** { $foe } a un Kung-Fu et un Chi de moins qu'il n'y paraissait.
saga_saw_false_stair = **{ $name } use d'Intuition, et trouve le vrai escalier derrière le faux.** La montée est paisible, et rend tout le Kung-Fu et le Chi.
saga_sprung_quirk = **{ $foe } cachait son jeu.** { $quirk }
saga_sprung_illusion = **L'illusion tombe.** { $foe } a un Kung-Fu et un Chi de plus qu'il n'y paraissait.
saga_sprung_false_stair = **L'escalier était faux,** et il cède. { $name } perd un Kung-Fu et un Chi, mais jamais le dernier.

saga_prepare_panel = Un étage de ta main est le seul chemin pour qui n'a pas encore vu ses escaliers. Il n'a de manie que si tu lui en donnes une.
saga_prepare_quirk_list = Donner une manie à un étage
saga_prepare_quirk = **{ $floor } :** choisis une manie. Chaque règle s'adresse au combattant, qui la lit au pied de l'escalier.
saga_quirk_list = Manies
saga_no_quirk = Aucune manie

tower_style_settled = Le style ne peut changer qu'avant le premier jet d'une ascension solo, et pour un style différent.
tower_no_stairs_due = On ne montre des escaliers qu'à un combattant debout dans une Saga, entre deux combats, qui n'en a pas encore.
tower_which_stair = { $stairs ->
    [one] Il n'y a qu'un chemin pour monter.
   *[other] Deux escaliers partent d'ici. Choisis-en un.
}
tower_one_or_two_stairs = Un étage a un ou deux escaliers.
tower_unknown_guard = La Tour n'a pas de gardien nommé « { $name } ».
tower_stilled = Cet ennemi a vu cette technique, elle ne marchera plus.
tower_resting = Cette technique a servi à l'échange précédent, et elle est au repos.
tower_drained = Les touches de cet ennemi ne se cochent pas en Kung-Fu.
tower_clouded = Contre cet ennemi, l'Intuition ne se dépense qu'avant un jet.
tower_nothing_hidden = Rien n'est caché ici.
tower_no_time_for_flashbacks = Une Saga courte n'a pas de souvenirs.

saga_quirk_too_late = les escaliers étaient déjà montrés, donc la manie annoncée reste valable pour { $names }
