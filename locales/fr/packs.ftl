button_packs = { $waiting ->
    [0] Packs
   *[other] Packs : { $waiting } à approuver
}
packs_about =
    {"### "}Packs
    Un pack ajoute tes gardiens, ennemis, archétypes et missions à toute nouvelle partie ici. **Écrire un gardien** se passe de fichier.
packs_none = Il n'y en a pas encore.
packs_how = { $keeper ->
    [true] -# Ajoute un fichier avec `/pack import`. **Pack d'exemple** t'en donne un pour démarrer.
   *[false] -# Un admin, ou quelqu'un qui a le rôle de MJ, ajoute les packs et approuve les gardiens.
}
packs_list = En ouvrir un
button_example_pack = Pack d'exemple
button_import_pack = Importer un pack
button_export_pack = Obtenir le fichier
button_approve = Approuver
button_save_as_a_pack = En faire un pack
pack_credit = Par { $author }
pack_waiting = À approuver
pack_kind = { $kind } : { $names }
pack_guards = Gardiens
pack_warlords = Tyrans
pack_fighter_archetypes = Archétypes de combattants
pack_foes = Ennemis
pack_shinobi_archetypes = Archétypes de shinobi
pack_missions = Missions
pack_campaigns = Campagnes
pack_example_attached = Voici un petit pack avec un gardien, un ennemi et une mission. Modifie-le dans un éditeur de texte, puis importe-le.
pack_imported = { $update ->
    [true] Le pack est mis à jour pour les nouvelles parties. Celles déjà ouvertes gardent l'ancienne version.
   *[false] Toute nouvelle partie ici aura ce pack.
}
pack_exported = Voici **{ $title }**. Tout serveur peut l'importer.
pack_remove_ask = Supprimer **{ $title }** ? Les nouvelles parties ne l'auront plus. Celles déjà ouvertes le gardent.
pack_removed = Le pack **{ $title }** est supprimé. Voici son fichier, au cas où tu le regretterais.
pack_keepers_only = Seul un admin, ou quelqu'un qui a le rôle de MJ, peut faire cela avec les packs de ce serveur. Tu peux essayer des packs en message privé avec moi.
pack_gone = Ce pack ou ce gardien a été modifié ou supprimé depuis. Rouvre **Packs**.
pack_item_gone = Cela venait d'un pack qui n'est plus ici.
pack_none_titled = Aucun pack ne s'appelle « { $title } » ici. `/pack list` les affiche.
pack_library_full = Il n'y a plus de place. Un serveur peut avoir { $imported } packs et { $written } gardiens de membres, pour { $mib } Mio en tout. Supprimes-en un d'abord.
list_previous_page = Page précédente
list_next_page = Page suivante
list_page = Page { $number }
hall_own_guards = Face aux gardiens propres à ce serveur.
mission_routed_title = Sans issue
mission_routed_text = L'escouade ne peut pas aller plus loin, et la mission est perdue.

button_write_a_guard = Écrire un gardien
button_guards_scene = Modifier sa scène
button_guards_blows = Écrire ses coups
guard_floor_list = Son étage
guard_hint_name = Gardien des Abeilles
guard_field_room = La salle
guard_hint_room = Que voit un combattant en haut de l'escalier ?
guard_field_warning = Ses premiers mots
guard_hint_warning = Entre donc. Elles flairent la peur, et aussi la confiture.
guard_field_hint = Un indice au pied de son escalier
guard_hint_hint = La rampe colle, et elle bourdonne.
guard_field_defeat = Sa défaite
guard_hint_defeat = Le gardien s'assoit, et les abeilles emportent son chapeau.
guard_field_hits = Coups qui portent
guard_hint_hits = Un par ligne. { $target } remplace le nom du combattant.
guard_field_misses = Coups qui ratent
guard_hint_misses = Un par ligne. { $target } remplace le nom du combattant.
guard_waits = { $keeper ->
    [true] Il entrera dans la Tour quand tu appuieras sur **Approuver**.
   *[false] Il est enregistré. Il entrera dans la Tour quand un admin l'approuvera dans **Packs** : préviens-en un.
}
guard_is_listed = Il attend dans l'escalier de toute nouvelle ascension ici.
guard_too_many_waiting = Tu as { $most } gardiens en attente d'approbation. Supprimes-en un, ou demande à un admin d'y jeter un œil.
guard_erased_name = Gardien sans nom
guard_erased_room = Nul ne se rappelle à quoi servait cette salle.

pack_saved = Voici ta mission en pack, avec tes scènes, tests et ennemis, sans les textes des joueurs. Elle va tout droit d'une scène à l'autre : ajoute des embranchements avant de l'importer.
pack_saved_by_its_gm = Seul le MJ qui a mené cette mission peut en faire un pack.
pack_saved_comment = Chaque scène mène à la suivante, quelle qu'en soit l'issue. Change un "next" pour créer un embranchement.
pack_saved_title = Ma mission
pack_saved_approach = La voie directe
pack_saved_other_approach = Une voie plus fine

pack_is_sound = { $title } ne contient aucune erreur.
pack_faults = { $count ->
    [one] Il contient une erreur.
   *[other] Il contient { $count } erreurs{ $capped ->
        [true] {" "}ou plus
       *[false] {""}
    }.
}
pack_refused = Rien n'a été importé. { $count ->
    [one] Le fichier contient une erreur.
   *[other] Le fichier contient { $count } erreurs{ $capped ->
        [true] {" "}ou plus
       *[false] {""}
    }.
}
pack_rehearsed = J'ai joué **{ $title }** { $runs ->
    [one] une fois
   *[other] { $runs } fois
} avec un shinobi, et autant avec quatre :
pack_ending = { $title } · { $outcome } · { $alone } % en solo, { $together } % à quatre
pack_field_file = Le fichier TOML du pack
guard_credit = Un gardien signé { $author }
pack_fault = Ligne { $line } : { $cause }
pack_did_you_mean = { $cause } Voulais-tu dire « { $near } » ?
pack_one_of = { $cause } Ici, tu peux mettre : { $known }.
pack_is_empty = Le pack est vide. Ajoute un gardien sous `[[guards]]`, un ennemi sous `[[foes]]` ou une mission sous `[[missions]]`.
pack_too_many_values = Le fichier a bien plus de clés et de valeurs qu'il n'en faut à un pack.
pack_not_toml = Ceci n'est pas du TOML lisible. Cherche un guillemet, une virgule, un crochet ou un signe égal manquant, ici ou juste au-dessus.
pack_key_twice = Cette clé ou cet en-tête figure deux fois. Chaque gardien, ennemi, mission ou approche a son propre en-tête, entre doubles crochets.
pack_backslash = Dans un texte, une barre oblique inverse doit être doublée.
pack_unseen_character = Cette ligne contient un caractère invisible, comme le saut de ligne d'un traitement de texte. Retape-la.
pack_curly_quotes = Un texte commence et finit par un guillemet droit ("), et cette ligne en a un typographique à la place.
pack_unclosed_text = Il manque ici le guillemet fermant d'un texte. Un texte de plusieurs lignes prend trois guillemets (""") à chaque bout.
pack_unquoted_text = Un texte ou un mot se met entre guillemets, comme dans name = "Bandit".
pack_inner_quotes = Un guillemet droit (") termine un texte. À l'intérieur, utilise des guillemets français ou des apostrophes.
pack_unknown_key = Il n'y a pas de clé « { $key } » ici.
pack_missing_key = Il manque la clé « { $key } ».
pack_unknown_word = « { $key } » ne peut pas valoir « { $word } ».
pack_wrong_kind = « { $key } » doit être { $kind ->
    [string] un texte entre guillemets
    [integer] un nombre entier
    [boolean] true ou false
    [array] une liste entre crochets
   *[object] une table, avec ses propres clés
}.
pack_out_of_range = « { $key } » doit être un entier de { $least } à { $most }.
pack_blank = « { $key } » est vide.
pack_too_long = « { $key } » fait { $length } caractères, et { $label ->
    [true] seuls { $most } tiennent sur un téléphone
   *[false] le maximum est de { $most }
}.
pack_list_length = « { $key } » en contient { $count }, et il en faut de { $least } à { $most }.
pack_too_many_keys = Il y a { $count } entrées ici, pour un maximum de { $most }.
pack_exactly_one = Une scène doit avoir une seule de ces clés, ni plus ni moins : { $keys }.
pack_name_twice = « { $name } » figure deux fois. Donne à chacun son propre nom.
pack_bad_item = Dans « { $name } » : { $cause }
pack_open_brace = Une accolade s'ouvre ici sans se fermer. Les accolades ne servent qu'aux noms.
pack_undefined_name = { $name } n'est pas défini{ $none ->
    [true] , et ce texte n'admet aucun nom entre accolades.
   *[false] .
}
pack_no_scenes = La mission n'a aucune scène.
pack_too_many_scenes = Un pack peut avoir { $most } scènes en tout, et celui-ci dépasse ce nombre ici.
pack_no_such_scene = Il n'y a pas de scène « { $id } ».
pack_never_reached = Aucune scène ne mène à « { $id } », qui n'est donc jamais atteinte. Mets-la dans un « next », ou supprime-la.
pack_endless_loop = « { $id } » est dans une boucle qui peut ne jamais finir. Un test ou une bataille de la boucle doit en faire sortir.
pack_reserved_id = Une scène ne peut pas s'appeler « { $id } », réservé aux campagnes. Donne-lui un autre id.
pack_routed_is_no_ending = « routed » doit désigner une fin, et « { $id } » n'en est pas une.
pack_scene_is_the_missions = La mission a déjà une scène « { $id } ». Donne un autre id à celle-ci.
pack_no_such_foe = Il n'y a pas d'ennemi « { $name } », ni dans ce pack ni parmi ceux fournis.
pack_no_such_mission = Il n'y a pas de mission « { $name } », ni dans ce pack ni parmi celles fournies.
pack_no_such_mark = Jusqu'ici, aucune scène ni issue ne laisse la marque « { $mark } ».
pack_unplayable = Impossible de jouer « { $title } » jusqu'au bout : { $cause }
