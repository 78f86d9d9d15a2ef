button_campaign = Campagne
campaign_about = une même escouade, de mission en mission, marquée par ses actes.
campaign_thread = Une campagne de Shinobido
campaign_untitled = Une campagne
campaign_mission = Mission { $number }
campaign_the_squad = L'escouade
campaign_lobby_squad = **{ $name }** · { $count } sur { $most }
campaign_lobby_gm = { $bot ->
    [true] Je suis le MJ.
   *[false] { $gm } est MJ.
} Chaque mission commence avec toute l'escouade, et d'autres peuvent la rejoindre ensuite.
campaign_list = Quelle histoire : la mienne ou la tienne ?
campaign_story_about = { $missions } missions écrites. Vos actes décident de la fin.
button_run_my_own = Mener la mienne
campaign_own_about = Nomme la campagne et son escouade.
field_squad_name = Le nom de l'escouade
button_next_mission = Mission suivante
button_make_a_campaign = En faire une campagne
campaign_after_a_mission = { $goes_on ->
    [true] Au début de la prochaine mission, le temps guérit 2 blessures mortelles et chaque shinobi gagne un progrès.
   *[false] La campagne est finie. **Chronique** la réunit en un seul livre.
}
campaign_leave_ask = Saute cette mission, et ton shinobi revient à la suivante. Mets-le à la retraite, et tu peux **Rejoindre** avec un autre.
button_sit_out = Sauter cette mission
button_retire_from_the_campaign = Mon shinobi raccroche
button_end_campaign = Finir la campagne
campaign_end_ask = Mettre fin à cette campagne pour tout le monde{ $live ->
    [true] , ainsi qu'à la mission en cours
   *[false] {""}
} ? Son livre et son journal restent.
campaign_ended = **Ainsi s'achève { $title }.**

previously = **Précédemment**
previously_untitled = La dernière mission
previously_mission = *{ $title }* : { $outcome }.
previously_scene = Elle s'est achevée sur « { $scene } ».
previously_turncoats = Changement de camp pour { $names }.
previously_loose_ends = En suspens : { $ends }
previously_dying = Il a fallu ramener { $names } sur un brancard.
journal_has_a_secret = a un secret
campaign_is_written = Les missions de cette campagne sont déjà écrites. Ne donne ni titre ni briefing.

campaign_ask_advance = qu'a appris { $name } depuis la dernière mission ?
campaign_ask_scar = la dernière mission a été rude pour { $name }. Qu'en reste-t-il ?
campaign_ask_fate = on a ramené { $name } à l'agonie. Son sort ne dépend que de toi.
advance_list = Un autre progrès
advance_name = { $advance ->
    [might] Puissance
    [speed] Vitesse
    [resolve] Volonté
    [mastery] Maîtrise
    [breadth] Polyvalence
   *[steel] Meilleur acier
}
advance_gain = { $advance ->
    [might] pour une case de santé et des coups plus forts
    [speed] pour toucher et esquiver
    [resolve] pour plus de Focus
    [mastery] pour exceller là où tu brilles
   *[breadth] pour les tests que tu ratais
}
lesson_advance = Ton shinobi évolue au début de chaque mission, dans cette campagne seulement. Ta fiche reste telle quelle.
advance_steel_effect = +2 avec toutes les armes
scar_name = { $scar ->
    [limp] Jambe raide
    [brand] Visage marqué
   *[dread] Mauvaises nuits
}
change_recover = Un long repos
change_recover_effect = toutes les blessures guérissent
change_no_scar = Pas de séquelle
change_pull_through = S'en sortir
change_pull_through_effect = le combat continue, avec une séquelle
change_retire = Raccrocher
change_die = Laisser mourir
change_gone_effect = son histoire s'achève, et tu peux revenir avec un autre shinobi
field_between_missions = À quoi ce temps a-t-il servi ?
field_scar = Comment cela se voit-il ?
field_scar_name = Le nom de la séquelle
field_pull_through = Qu'est-ce qui lui sauve la vie ?
field_retirement = Où s'en va ton shinobi ?
field_death = Comment meurt ton shinobi ?
changed_advance = **{ $name }** gagne *{ $advance }*.
changed_scar = **{ $name }** garde une séquelle : *{ $scar }*.
changed_recover = **{ $name }** a pris un long repos.
changed_no_scar = { $name } ne s'en porte pas plus mal.
changed_pull_through = { $name } s'en sort
changed_retire = { $name } rentre au pays
changed_die = { $name } meurt
career_scar = séquelle : { $name }

button_write_a_bond = Écrire aussi un lien
bond_panel = Avec qui ? Une fois par mission, en sa présence, tu peux invoquer votre lien pour { $by } à un jet. Un nouveau lien remplace l'ancien.
bond_with = Un lien avec { $name }
field_bond = Qu'y a-t-il entre vous ?
hint_bond = Elle m'a tiré de la mine, et n'en a jamais reparlé.
button_call_on_a_bond = Invoquer mon lien ({ $by })
bond_form = Invoquer un lien
field_call_on_a_bond = En quoi te soutient-il ?
bond_told = { $new ->
    [true] **{ $name }** a un lien avec **{ $other }**.
   *[false] **{ $name }** invoque son lien avec **{ $other }**.
}
career_bond = Lien avec { $name } : { $words }

button_journal = Journal
journal_topic = { $topic ->
    [people] Personnes
    [places] Lieux
    [loose_ends] En suspens
   *[notes] Mes notes
}
journal_empty = { $topic ->
    [people] Personne pour l'instant. J'ajoute vos rencontres, et le MJ le reste.
    [places] Aucun pour l'instant. Le MJ les ajoute.
    [loose_ends] Rien pour l'instant. Le MJ ajoute les affaires en suspens, et chaque mission rappelle les dernières.
   *[notes] Aucune pour l'instant. Personne d'autre ne peut les lire.
}
journal_earlier = Avant
journal_later = Après
journal_yours_alone = rien que pour toi
journal_read_list = Lire une entrée
journal_change_list = Modifier ce qui est écrit
journal_disclose = Montrer à tous
journal_strike_out = Rayer ceci
journal_strike_out_ask = Effacer ceci du journal pour de bon ?
journal_met = Rencontre dans *{ $mission }*{ $turned ->
    [true] , puis changement de camp.
   *[false] .
}
button_add_an_entry = Ajouter
button_add_a_secret = Ajouter un secret
button_add_a_note = Ajouter une note
hint_journal_name = Si le nom existe déjà, son entrée est complétée.
field_journal_text = Que faut-il retenir ?

button_whisper = Aparté
button_whispers = Apartés
button_whisper_to = À { $name }
button_whisper_to_the_gm = Aparté avec le MJ
button_read_the_whisper = Le lire
field_whisper = Ce que personne d'autre ne lira
whisper_call = { $person } : { $name } te parle en aparté.
whisper_caption = *En aparté, à { $name } :*
whisper_panel = { $none ->
    [true] Tu n'as aucun aparté dans cette mission. Les autres voient qu'il y en a un, jamais ce qu'il dit.
   *[false] **Tes apartés**
}
whisper_heading = { $from }, pour { $to }{ $book ->
    [true] {" "}· dans le livre
   *[false] {""}
}
whisper_book_list = En mettre un dans le livre

button_change_sides = Passer dans le camp : { $side }
ruled_change_sides = **{ $name } change de camp et rejoint { $side }.**

button_hide_names = { $on ->
    [true] Prochains ennemis : noms visibles
   *[false] Prochains ennemis : cacher les noms
}
button_hide_numbers = { $on ->
    [true] Prochains ennemis : stats visibles
   *[false] Prochains ennemis : cacher les stats
}
veiled_from_now_on = Les ennemis que tu ajoutes cachent leurs { $name ->
    [true] { $numbers ->
        [true] noms et leurs stats
       *[false] noms
    }
   *[false] stats
}, jusqu'à ce que tu les révèles dans **Blesser, soigner, trancher**.
button_reveal = Révéler { $name }
veiled_name = Silhouette masquée
veiled_numbers = force inconnue
veiled_number = ?
veiled_chance = ? %
veiled_odds = Pas de calcul des chances tant que les stats d'un ennemi sont cachées.
veiled_opponent = Les stats de cet ennemi sont cachées, et un test contre lui en montrerait une. Révèle-les d'abord, ou choisis une difficulté.
veil_lifted = { $by_name ->
    [true] **Le masque tombe : c'est { $name }.**
   *[false] **Vous savez maintenant ce que vaut { $name }.**
}

button_outline = Trame
button_edit_next_scene = Modifier la scène suivante
button_last_word = Finir la mission
outline_title = **{ $title } : la trame.** Personne d'autre ne la voit.
outline_battle = Une bataille contre { $name }.
outline_rest = L'escouade se repose.
outline_ending = Une fin : { $outcome }.
outline_next = Mène à : { $scenes }.

button_picture = Montrer une image
picture_of_the_scene = Ce que voit l'escouade
picture_by_command = Pour montrer une image, joins-la à `/mission scene`.

campaign_not_here = Il n'y a pas de campagne ici. `/campaign start` en ouvre une.
campaign_is_over = Cette campagne est finie.
campaign_is_dead = { $name } a péri dans cette campagne. Rejoins-la avec un autre shinobi.
campaign_fate_is_the_players = Seule la personne qui joue un shinobi peut le mettre à la retraite ou le laisser mourir.
campaign_no_bond_to_call_on = Un lien s'invoque une fois par mission, juste avant un jet, et en présence de l'autre shinobi.
series_is_under_way = La suivante a déjà commencé.
series_is_elsewhere = Appuie là-dessus dans le fil de la partie.
journal_not_yours = Seuls son auteur et le MJ peuvent modifier ceci.
whisper_has_no_hearer = Un aparté s'adresse à un membre de l'escouade joué par une personne.
shinobi_cannot_change_sides = Seul un personnage du MJ qui n'est pas un sbire peut changer de camp.
veil_is_lifted = Ce personnage ne cache rien.
record_is_veiled = Le relevé montrerait ce que cache le MJ. Demande-le une fois tout révélé, ou la partie finie.
picture_too_many = Une partie peut montrer { $most } images au plus.
