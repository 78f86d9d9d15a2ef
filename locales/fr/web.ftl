web_ready = Pagoda est sur { $address } (Ctrl+C l'arrête, et toutes les parties sont enregistrées).
web_port_taken = le port { $port } est pris, peut-être par un autre `pagoda play --web`. Arrête-le, ou choisis un autre port avec --port
web_no_port = impossible d'écouter sur le port { $port } : { $cause }. Choisis-en un autre avec --port
web_foreign = Pagoda ne répond qu'à ses propres pages. Pour jouer, colle dans la barre d'adresse l'adresse affichée par `pagoda play --web`.
web_no_key = Ce navigateur n'a pas la clé de Pagoda. Ouvre l'adresse complète affichée par `pagoda play --web`, qui finit par la clé.
web_too_long = C'est trop long pour être envoyé. Raccourcis le texte, ou annule : il sera gardé.
web_not_found = Cette partie ou cette page n'existe pas sur cette machine.
web_unreachable = Pagoda est arrêté. Relance-le et cette page reprendra, avec ce que tu as tapé.
web_welcome = Voici les cartes que Pagoda affiche dans Discord. Pour essayer une partie en groupe, appuie sur ton nom, en haut, et ajoute des joueurs.
web_skip = Aller à la carte
web_threads = Fils
web_home_about = Lance une partie, ou crée un personnage
web_your_move = À toi
web_waiting_for = On attend { $names }
web_play_as = Jouer en tant que { $name }
web_playing_as = Tu es
web_awaited = doit jouer
web_add_player = Ajouter un joueur
web_rename = Changer de nom
web_story = L'histoire
web_card = La carte en cours
web_private = Visible par toi uniquement
web_public = Visible par tous
web_dismiss = Fermer
web_send = Envoyer
web_cancel = Annuler
web_open_game = Ouvrir
web_highlighted = , conseillé
web_boxes = { $unmarked } sur { $all }
web_die = { $pips } { $hit ->
    [true] touche
   *[false] raté
}
web_earlier = Voir l'histoire depuis le début
