game_over = Cette partie est finie.
not_started = La partie n'a pas encore commencé.
already_started = La partie a déjà commencé.
already_done = C'est déjà fait.
not_now = Ce n'est pas possible pour l'instant.
not_your_turn = C'est à quelqu'un d'autre de jouer.
not_standing = Il faut choisir quelqu'un qui est debout.
move_of_another = C'est { $person } qui joue, pour { $name }. Tu recevras une mention à ton tour.
move_of_the_bot = Le bot joue ce coup.
gm_only = Seul le MJ peut faire cela.
gm_is_another = C'est réservé au MJ de cette partie, { $person }. Un admin du serveur peut en nommer un autre avec `/game gm`.
gm_until_away = C'est réservé au MJ, { $person }. Si la partie l'attend { $days } jours, toute la table pourra le faire.
voice_of_another = Ce n'est pas à toi de parler pour { $name }.
voice_unknown = Tu ne joues personne qui s'appelle { $name } ici. Tu peux faire parler { $own } ; seul le MJ prend le nom qu'il veut.
host_only = C'est réservé à l'hôte, { $person }. Après { $days } jours d'absence, tout participant pourra le faire.
end_not_yours = Seuls l'hôte, { $person }, le MJ ou un admin du serveur peuvent arrêter cette partie.
not_at_table = Tu n'as pas de place dans cette partie. Libre à toi de regarder et de discuter.
cheered_already = Tu peux applaudir un message une seule fois, et pas le tien.
no_seat = Tu ne joues aucun personnage dans cette partie.
join_first = Rejoins d'abord la partie.
already_played = Tu as déjà eu ta place dans cette partie, avec { $name }. Le MJ peut t'en confier une.
already_joined = Tu y es déjà, avec { $name }.
seat_taken = { $person } occupe cette place.
no_such_game = Cette partie n'est pas sur ce serveur, ou n'existe plus.
no_game_here = Aucune partie n'a été jouée ici. Fais-le dans le fil d'une partie, ou lances-en une avec `/tower enter`. `/game list` affiche les tiennes.
no_game_called = Aucune de tes parties ici ne s'appelle « { $name } ». `/game list` les affiche toutes.
one_game_here = Une partie se joue déjà ici. Lance la tienne dans un autre salon, et elle aura son propre fil.
unknown_control = Je ne connais pas ce bouton.
control_was_old = -# Ce bouton date d'une ancienne version de Pagoda : voici la carte actuelle.
unknown_control_here = Cela date d'une ancienne version de Pagoda, donc rien n'a été fait. { $in_a_game ->
    [true] La carte actuelle de la partie est en bas.
   *[false] `/play` mène à tout.
}
unknown_command = Je n'ai plus cette commande. `/help` donne celles que j'ai.
bad_option = Une de ces options a une valeur que je ne peux pas utiliser.
out_of_range = Cette valeur doit aller de { $least } à { $most }.
too_long = { $field } : { $length } caractères, pour un maximum de { $limit }.
blank = { $field } : ce champ ne peut pas être vide.
sheet_gone = Cette fiche n'est pas à toi, ou est à la retraite.
sheet_name_taken = Tu as déjà un { $character } nommé { $name }. Choisis un autre nom.
no_sheet_called = Tu n'as aucun { $character } nommé { $name } ici. { $command } affiche les tiens.
limit_sheets = Tu as { $most } fiches de ce type, c'est la limite. Mets-en une à la retraite pour faire de la place.
limit_games_player = Tu es l'hôte de { $most } parties en cours ici, c'est la limite. Finis-en une, ou arrête-la par son bouton **Plus**.
limit_games_server = Ce serveur a { $most } parties en cours, c'est la limite.
limit_presses = C'était un peu rapide. Réessaie dans une seconde.

not_unicode = La ligne { $line } n'est pas en UTF-8. Enregistre le fichier en UTF-8.
file_too_large = Le fichier dépasse la limite de { $kib } Kio.
newer_file = Il vient d'une version plus récente de Pagoda.
unknown_game = Aucun jeu ne s'appelle « { $name } » ; utilise { $known }.
unknown_character = Aucun personnage ne s'appelle « { $name } ».
unknown_technique = Aucune technique ne s'appelle « { $name } ».
unknown_step = Aucune étape ne s'appelle « { $name } ».
missing_key = Il manque « { $key } ».
bad_key = « { $key } » ne peut pas valoir { $value }.
misread_value = { $kind ->
    [number] Il faut un nombre entier, sans guillemets.
    [range] Ce nombre est trop grand ou trop petit.
    [text] Il faut un texte entre guillemets.
    [flag] Il faut true ou false.
    [list] Il faut une liste.
    [keys] Il faut des clés, chacune avec sa valeur.
   *[other] Cette valeur est impossible ici.
}
misread_length = Cette liste doit avoir { $count } éléments.
misread_leading_zero = Un nombre ne peut pas commencer par 0.
misread_word = « { $word } » est inconnu ici. Au choix : { $known }.
too_many_values = Il contient plus de { $most } valeurs.
bad_face = Un dé va de 1 à 6, pas { $face }.
name_twice = Le nom « { $name } » est pris : les noms doivent être uniques, et « Tower » et « GM » sont réservés.
start_first = La première étape doit être « start ».
too_few_dice = Pas assez de dés : l'étape en donne { $listed }, et en lance { $rolled }.
too_many_dice = Trop de dés : l'étape en donne { $listed }, et en lance { $rolled }.
hidden_missing = L'étape révèle quelque chose : son « hidden » doit avoir une face de 1 à 6 sous « { $label } ».
hidden_unused = Son « hidden » cite « { $label } », qu'elle ne révèle pas.

nothing_to_undo = Tu n'as aucun coup à reprendre.
nothing_to_plan = Tu n'as aucun tour à planifier pour l'instant.
lapse_hurt = Tu as pris des coups depuis.
lapse_target_down = Ta cible n'est plus debout.
lapse_countered = Le camp adverse a annulé tout ce que tu annoncerais.
lapse_not_allowed = Les règles ne le permettent pas en l'état.
lapse_overtaken = Le combat prévu est fini pour toi.
lapse_undone = Le coup précédent a été annulé.
lapse_expired = Il date de plus de { $days } jours.
undo_too_old = Cette partie a attendu 30 jours : on ne peut plus revenir sur ses anciens coups.
undo_overtaken = La partie a changé au moment de ta demande, donc rien de plus n'a été annulé. Regarde la carte, et redemande si tu y tiens.
undo_asked_already = Une annulation a déjà été demandée.
undo_not_yours = C'est aux autres joueurs, ou à un MJ sans personnage, d'en décider.
no_undo_asked = Personne ne demande d'annulation en ce moment.
nothing_said = Il n'y avait aucun texte.
not_your_message = Ce message est à quelqu'un d'autre. Seul son auteur peut le verser à l'histoire.
message_claimed = Ce message a déjà été revendiqué, et ne peut l'être qu'une fois.
message_has_no_text = Ce message n'a pas de texte. Une histoire ne prend que des mots.
words_gone = Ce texte a déjà servi, ou a trop attendu. Récris-le.
moment_not_yours = Ce moment revient à quelqu'un d'autre, ou il est passé.
nothing_to_reword = Tu n'as aucun texte dans cette histoire.
narration_gone = Ce texte n'est plus dans l'histoire.
limit_local_players = Cette machine a déjà { $most } joueurs, c'est le maximum.
player_name_taken = Un autre joueur s'appelle déjà { $name }.
gm_bad_value = « { $typed } » n'est pas un nombre entier.
gm_which_seat = Indique la place, avec l'option seat.
gm_needs = Il faut aussi l'option { $option }.
gm_needs_person = Il faut aussi l'option person, avec quelqu'un qui n'est pas un bot.
edit_would_heal = { $name } est à l'agonie, et modifier sa fiche ne soigne rien. Du repos d'abord, si l'histoire le permet.
edit_would_fell = Vu ses blessures, { $name } se retrouverait à l'agonie. Du repos d'abord, si l'histoire le permet.
rest_in_game = { $name } ne peut pas se reposer avant la fin de la bataille ou de la mission dans { $thread }. En mission, le MJ peut accorder un repos à l'escouade.
needs_a_server = Il faut un serveur pour cela. Ici, nous ne sommes que deux.
managers_only = Il faut pouvoir gérer le serveur pour changer ses réglages.
wrong_channel = Sur ce serveur, les parties se lancent dans { $channels }.
bad_duration = « { $typed } » n'est pas une durée de 1 minute à 90 jours. Essaie 36h, 2 jours ou 1j 12h.
bad_date = « { $typed } » n'est pas une date que je comprends. { $numbers ->
    [true] Écris le jour puis le mois, comme dans 18/01/2027.
   *[false] Donne un seul jour, sans heure, ou une durée.
} Essaie 3 janvier, 2027-01-03, lundi ou 5 jours.
wrong_weekday = « { $typed } » désigne deux jours, car cette date est un { $weekday }. Choisis-en un.
date_out_of_reach = « { $typed } » n'est pas dans les 90 prochains jours.
not_away = Tu n'as pas signalé d'absence. Indique ton retour avec l'option away.
bad_hours = « { $typed } » n'est pas une plage horaire assez claire. Essaie 22-8, 22:30-07:00 ou 22 à 8.
bad_time_zone = Je ne connais pas le fuseau « { $typed } ». Voulais-tu dire : { $like } ? Sinon, essaie une plus grande ville à la même heure.
reminders_out_of_order = Le premier rappel doit précéder le second, qui vient après { $second }.
limit_channels = La liste admet { $most } salons au plus.

file_elsewhere = Je ne récupère des fichiers que sur Discord. Joins le fichier à la commande.
file_not_fetched = Je n'ai pas pu récupérer ce fichier. Joins-le à nouveau.
import_gone = Cet import n'est plus en attente. Réimporte le fichier.
upload_gone = Cette image n'est plus en attente. Renvoie-la.
no_file = Aucun fichier n'est arrivé, ou il était vide.
portraits_are_off = Ce serveur a désactivé les portraits.
portrait_not_a_picture = Ce n'est pas une image PNG, JPEG, WebP ou GIF. Une capture d'écran fera l'affaire.
portrait_damaged = Cette image est abîmée ou tronquée, je ne peux pas la lire. Une capture d'écran fera l'affaire.
portrait_too_many_pixels = Cette image fait { $width } × { $height } pixels, et j'en accepte { $millions } millions au plus. Une capture d'écran fera l'affaire.
portrait_too_heavy = Décoder cette image prendrait trop de mémoire. Une capture d'écran fera l'affaire.
portrait_heavy_kind = Cette image fait { $width } × { $height } pixels. C'est { $kind ->
    [progressive] un JPEG progressif
    [webp] un WebP
    [gif] un GIF
   *[other] un PNG à transparence ou à couleurs profondes
}, plus gourmand en mémoire : j'en accepte { $millions } millions au plus. Une copie réduite ou une capture d'écran fera l'affaire.
portrait_cut_short = Cette image est tronquée : son fichier s'arrête avant la fin. Envoie le fichier entier, ou une capture d'écran.
portrait_which = Plusieurs personnages nommés { $name } ont un portrait. Choisis une des suggestions.
no_portrait_called = Aucun personnage nommé { $name } n'a de portrait ici.
sheet_bad_portrait = Le « portrait » de cette fiche n'est pas une image complète. Enlève cette ligne, ou réexporte la fiche.
sheet_bad_line = Ligne { $line } : { $cause }
sheet_unclosed = Ligne { $line } : un guillemet s'ouvre sans se fermer.
sheet_cut_short = Cette fiche est vide, ou il en manque la fin.
sheet_not_json = Ligne { $line } : ici ou juste au-dessus, une virgule, un deux-points, un crochet ou un guillemet manque ou est mal placé.
sheet_bad_value = Cette fiche est illisible. { $cause }
sheet_key_twice = « { $key } » figure deux fois.
sheet_unknown_key = une fiche n'a pas de clé « { $key } ».
sheet_not_a_number = « { $key } » doit être un petit nombre entier, sans guillemets.
sheet_other_game = Cette fiche est pour « { $game } », pas pour « { $wanted } ».
verify_no_seed = Le relevé n'a pas de graine : il date d'avant la fin de la partie.
verify_seed = La graine ne correspond pas à l'engagement.
verify_die = Le dé { $place } montre { $face }, mais la graine donne { $sealed }.
verify_hidden = La face cachée sous « { $label } » est notée { $face }, mais la graine donne { $sealed }.
verify_gap = Le prochain dé de la graine est le numéro { $expected }, mais ce jet commence à { $found }.
verify_digest = Les personnages ou les coups ne correspondent pas à l'empreinte.
verified =
    Le relevé est valide. Étapes : { $steps }, dés : { $dice }, jets annulés : { $undone }.
    Compare ceci au premier et au dernier message de la partie :
    engagement { $commitment }
    empreinte  { $digest }
