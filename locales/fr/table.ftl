someone = quelqu'un
unknown_role = un-rôle
unknown_channel = un-salon
the_bot = le bot
nameless = Une âme sans nom
seat_gm = le MJ
seat_foes_of = les ennemis face à { $name }
turn_now = **doit jouer**
turn_next = ensuite
turn_done = a joué
something_else = Autre chose
names_in_full = En entier : { $names }
with_detail = { $what } ({ $detail })
no_odds = Il n'y a aucun jet à estimer pour l'instant.
done = C'est fait.
nothing_changed = Rien n'a changé.
numbered_title = { $title } n° { $number }
other_names = { $count } { $count ->
    [one] autre
   *[other] autres
}
last_name = { $most } et { $last }
plain_title = Une partie de Pagoda
game_opened = **{ $title }** : { $thread }
ask = { $person }, { $question }
ask_several = **On attend** { $people }.
ask_if_they_like = -# Le jeu est aussi ouvert à { $people }, mais on n'attend pas.
notice_joined = Avec { $names }.
notice_room = { $open ->
    [true] **Il reste de la place pour qui veut.**
   *[false] C'est complet.
}
notice_under_way = En cours
button_my_turn = Mon tour
button_next_prompt = { $others } { $others ->
    [one] autre attend
   *[other] autres attendent
} : { $name }
my_turn_done = Tu as fini pour l'instant, et la partie attend { $person }. Quand je te mentionne, appuie sur **Mon tour**.
my_turn_was_stale = -# La partie avait avancé, donc ce bouton n'a rien fait. Voici où on en est.
call = { $people } : { $reminder ->
    [true] petit rappel, la partie attend.
   *[false] c'est le moment de jouer.
}
call_for_the_ending = { $people } : l'histoire est finie. **{ $outcome }**
beat_against = { $one } contre { $other }
beat_nothing_lands = Aucun coup ne porte.
beat_hit = { $name } prend un coup{ $hard ->
    [true] {" "}violent
   *[false] {""}
}.
beat_even = Coup pour coup.
beat_better = { $name } prend le dessus.
beat_loses = { $name } perd { $losses }
ask_bot = Le bot joue { $name }.
quit_ask = Ton personnage va quitter cette partie. Tu gardes sa fiche. Tu confirmes ?
last_to_play = Personne d'autre ne joue en personne : le bot finirait alors la partie d'un coup.
end_ask = Arrêter cette partie pour tout le monde ? Elle ne pourra pas reprendre.
remove_ask = Exclure { $name } de la partie ? Le bot joue ce personnage jusqu'à ce que les règles le laissent partir, et finit la partie si elle n'attend plus personne. C'est définitif.
withdraw_ask = Ton shinobi va quitter cette bataille. Il poursuivra la mission ensuite. Tu confirmes ?
autopilot_ask = La partie n'attendrait plus personne, donc le bot la finirait d'un coup. C'est définitif.
button_play_to_the_end = Laisser le bot finir
button_go_ahead = Oui, vas-y
seat_back = Le pilote automatique te rend ta place. La carte en cours montre tes choix.
corrected_value = { $name }, { $what } : désormais { $value }.
caveats = -# Cette partie a connu : { $caveats }.
caveat_undone_roll = un jet annulé
caveat_correction = une correction du MJ
caveat_autopilot = le pilote automatique
seed_revealed =
    -# Graine `{ $seed }`
    -# Empreinte `{ $digest }`
keepsakes_offer = La **Chronique** conserve l'histoire, et le **Relevé** permet de vérifier les dés.
record_attached = { $over ->
    [true] Toute la partie. `pagoda verify` en vérifie les dés et les coups.
   *[false] La partie jusqu'ici. `pagoda referee` la rejoue ; sa graine reste secrète jusqu'à la fin.
}

button_back = Retour
button_cancel = Annuler
button_more = Plus
more_panel =
    - **Résumé** reprend l'histoire depuis ton dernier coup, et **Chances** évalue tes choix actuels.
    - **Consignes** répond pour toi aux questions de routine, ou confie ta place au bot.
    - **L'histoire** : la chronique, son titre, le ton et les corrections.
    - **La table** : la pause et l'arrêt de la partie, l'escouade et les apartés d'une mission.
button_the_story = L'histoire
button_the_table = La table
more_of_the_story = **Chronique** donne l'histoire jusqu'ici, à garder, et **Relevé** chaque coup et chaque dé. Le ton est celui de mes répliques.
more_of_the_table = **Pause** suspend les rappels et toute limite de temps, jusqu'au prochain coup.
button_write = Écrire
button_customise = Personnaliser
customise_panel =
    {"**"}Personnaliser**
    -# Tout ceci est facultatif. L'hôte peut le modifier.
button_help = Aide
button_orders = Consignes
button_join = Rejoindre
button_start = Commencer
button_leave = Quitter
button_end = Arrêter la partie
button_edit = Modifier
button_rest = Repos
button_retire = Retraite
button_rename = Renommer
button_autopilot = { $on ->
    [true] Reprendre ma place
   *[false] Confier ma place au bot
}
button_rule = { $name } : { $on ->
    [true] désactiver
   *[false] activer
}
button_create = Créer mon { $character }
button_ready_made = Prendre un { $character } tout prêt
joined_ready_made = Tu rejoins la partie avec un { $character } tout prêt. Pour les parties suivantes, modifie sa fiche dans **Mes personnages**, à l'accueil.

home_welcome =
    {"###"} Pagoda
    Ici, on joue par messages. J'applique les règles et lance les dés, tu racontes l'histoire.
home_way_in = **{ $name } :** { $about }
home_lobby = À rejoindre : { $game } { $link }
home_other_ways = Monter en solo dans un autre style
button_home = Accueil
button_my_characters = Mes personnages
button_my_games = Mes parties
button_my_turns = À moi de jouer
button_my_settings = Mes réglages
button_hall = Panthéon
button_show_card = Afficher la carte
button_this_game = Plus pour cette partie
characters_heading = ### Tes personnages
characters_none = Tu n'en as pas encore. Crées-en un ici, ou lance une partie et prends-en un tout prêt.
characters_retired = Rappeler un personnage à la retraite
button_restore = Le rappeler
characters_choose = Ouvrir un personnage
button_new = Nouveau { $character }
button_import = Importer un { $character }
button_export = Exporter
button_show_sheet = Montrer à tous
button_done_editing = Terminé
field_file_text = Le texte d'un fichier exporté
hint_file_text = Colle tout le fichier ici. Avec un portrait, il est trop long : passe par la commande d'import.
button_reminders = { $muted ->
    [true] Rétablir les rappels
   *[false] Couper les rappels
}
button_solo_reminders = { $on ->
    [true] Couper les rappels en solo
   *[false] Activer les rappels en solo
}
button_may_rise = { $on ->
    [true] Laisser mes morts en paix
   *[false] Laisser mes morts hanter les autres
}
button_quiet_times = Heures calmes et sourdine
button_away = Je m'absente
button_change_return = Changer la date
button_back_early = Me revoilà
button_bot_plays_while_away = { $on ->
    [true] Faire attendre mes parties
   *[false] Laisser le bot jouer pour moi
}
field_away = Quand reviens-tu ?
hint_away = 3 janvier, lundi, ou 5 jours
settings_away = **Absence jusqu'au { $until }.** Cela vaut pour toutes tes parties, sur tous les serveurs. { $bot ->
    [true] Le bot joue pour toi partout où d'autres jouent encore.
   *[false] Elles t'attendent, sans rappels.
}
button_privacy = Confidentialité
field_quiet_hours = Pas de rappels à ces heures
hint_quiet_hours = 22-8, ou vide pour aucune
field_time_zone = Ton fuseau horaire
hint_time_zone = Europe/Paris, ou UTC+2
field_snooze = Aucun rappel pendant un temps
hint_snooze = 2 jours, ou non

hint_narrate = Tu choisiras ensuite le coup qui va avec.
button_only_the_story = Ajouter à l'histoire, sans jouer
narrating_ask = **À toi :** { $question }
narrating_not_your_move = Ce n'est pas à toi de jouer, mais ceci peut quand même entrer dans l'histoire.
narrating_after_the_end = La partie est finie, mais il reste quelque chose à raconter.
message_added = Ton message fait partie de l'histoire. Si tu le modifies, refais cette commande dessus.
message_corrected = Ce message était déjà dans l'histoire : j'ai mis ma copie à jour, sans jouer de coup.
message_withdrawn = J'ai effacé ma copie de ce message. S'il a joué un coup, ce coup reste acquis.
button_withdraw_message = Le retirer de l'histoire
button_my_messages = Mes messages tapés
messages_held = { $count ->
    [0] Aucune histoire ici ne contient de message de toi.
   *[other] Les histoires d'ici gardent une copie de ces messages de toi, le plus récent d'abord.
}
messages_choose = Retirer un message
button_unsent = Brouillons ({ $count })
unsent_heading =
    {"**"}Brouillons**, { $number } sur { $count }
    -# Ce texte n'a pas atteint son histoire, ou a été annulé, { $since }. Je le garde une semaine.
unsent_none = Tout ce que tu as écrit ici depuis une semaine est dans son histoire.
button_fatality = Coup de grâce
field_fatality = Raconte le coup de grâce.
button_entrance = Entrée
field_entrance = Comment fais-tu ton entrée ?
field_answer = Que réponds-tu, ou dis-tu à ton ennemi ?
button_meeting = Rencontre
field_meeting = Que se passe-t-il entre vous ?
button_last_words = Derniers mots
field_last_words = Que dis-tu, ou fais-tu, en tombant ?
told_last_words = { $name }, ses derniers mots :
button_epilogue = Épilogue
field_epilogue = Que se passe-t-il après ?
told_epilogue = La suite, pour { $name } :
field_description = Description
hint_description = Elle est racontée à ton premier usage dans une partie.
button_recap = Résumé
button_read_on = Lire la suite
recap_title = **Depuis ton dernier coup** · { $game }
recap_nothing = Il ne s'est rien passé.
recap_folded = -# … { $count } { $count ->
    [one] étape
   *[other] étapes
} …
recap_waiting = La partie attend { $person }.
turns_recap = Résumer une partie

tone_wry = Ironique
tone_grave = Grave
tone_plain = Neutre
tone_wry_about = Sec et drôle, façon pince-sans-rire.
tone_grave_about = En anglais seulement, pour l'instant. En français, le ton reste ironique.
tone_plain_about = Aucune réplique de ma part. Je ne fais qu'arbitrer.
button_tone = Ton : { $tone }
tone_list = Le ton de mes répliques
note_tone = -# { $by } choisit le ton : { $tone }.
settings_tone_list = Le ton des parties que je lance
settings_tone_option = Ton de mes parties : { $tone }
settings_tone_default = habituel

field_name = Nom
field_look = Allure
field_drive = Motivation
field_ally = Allié
field_rival = Rival
field_technique = Technique
field_reason = Raison
field_narration = Le récit
hint_narration = Tu peux laisser vide.
field_unsent = Ton brouillon : garde, modifie ou efface

sheets_heading = **Tes { $characters }**
sheets_which = Quel { $character } ?
sheets_none = Tu n'as pas encore de { $character } ici.
sheets_as_foes = Un ennemi à toi, c'est une de tes fiches : crées-en une, et elle rejoint aussitôt les ennemis.
retire_ask = Mettre **{ $name }** à la retraite ? Les parties en cours gardent leur copie, et tu as une semaine pour rappeler la fiche.
retired = { $name } a pris sa retraite. Tu as une semaine pour rappeler sa fiche dans **Mes personnages**.
rested = **{ $name }** se repose{ $wounds ->
    [0] , bien qu'indemne.
   *[other] , et guérit.
}

button_copy = Copier un { $character } d'un serveur
copy_panel = La copie est une fiche à part : ses changements et ses blessures n'atteignent pas celle du serveur.
archetype_list = Prendre les valeurs d'un archétype
button_all_names = Nommer les techniques
button_portrait = Portrait
button_remove_portrait = Retirer le portrait
field_portrait = Une image PNG, JPEG, WebP ou GIF
field_file = Un fichier exporté
portrait_by_command = Dans Discord, seule une commande peut recevoir une image. Tape `/fighter portrait` ou `/shinobi portrait`, et joins celle de ton { $character }.
portrait_stays = Le fichier n'a pas de portrait, donc l'ancien reste. **Terminé** mène à **Retirer le portrait**.
portrait_remove_ask = Effacer ce portrait ? Je n'en garde aucune autre copie.
portrait_left_out = Ce serveur a désactivé les portraits, donc celui du fichier est ignoré.
button_my_portraits = Mes portraits
portraits_held = { $count ->
    [0] Tu n'as aucun portrait ici.
   *[other] Voici tes personnages qui ont un portrait ici. Ceux à la retraite le gardent pour leurs histoires.
}
portraits_choose = Effacer un portrait
portrait_hidden = -# Ce serveur a désactivé les portraits : un sceau remplace le tien.
portrait_removed = J'ai effacé ce portrait : { $whose }. Les messages déjà sur Discord gardent leur copie.

lobby_seat = **{ $name }** · { $player }
lobby_rule = **{ $name } : oui.** { $about }
lobby_ask = Appuie sur **Rejoindre** pour jouer. { $host } appuie sur **Commencer** quand tout le monde est là.
way_list = Mode de jeu
way_in_lobby = **{ $name }.** { $about }
way_customised = **Personnalisé :** { $settings }
forecast = -# Environ { $days } { $days ->
    [one] jour
   *[other] jours
} pour { $players } { $players ->
    [one] joueur
   *[other] joueurs
}, à une visite par jour chacun.
forecast_in_brief = Environ { $days } { $days ->
    [one] jour
   *[other] jours
}.
lobby_closed = Ce lobby a fermé avant le début de sa partie.

button_plan = Planifier
button_plan_for = Planifier pour { $name }
button_change_plan = Changer de plan
button_drop_plan = Abandonner le plan
field_plan = Comment t'y prendras-tu ?
plan_offer = **Planifier** fixe ton prochain coup dès maintenant, pour que personne ne t'attende.
plan_ask = **Ton plan :** { $question }
plan_about = -# Un plan est privé, et se joue à ton tour. S'il n'a plus de sens d'ici là, je te pose la question.
plan_set = **Plan pour { $name } :** { $plan }.
plan_dropped = Le plan est abandonné. Je te demanderai à ton tour. Son texte éventuel est dans **Brouillons**, à l'accueil.
plan_lapsed = **Ton plan est écarté :** { $plan }. { $why }
plan_lapsed_in_public = -# Ton plan est écarté. **Planifier** dit pourquoi.
note_plan_unsent = -# Le plan prévu pour { $name } ne sera pas joué. Son texte reste une semaine dans **Brouillons**, à l'accueil.
note_planned = -# Comme prévu par { $name } :

orders_panel =
    {"**"}Consignes pour { $names }**
    Une consigne répond pour toi à une petite question, pour que personne n'attende.{ $autopilot ->
        [true] {" "}Le bot joue à ta place.
       *[false] {""}
    }
orders_unset = { $topic } : pas de consigne
lesson_orders = **Consignes**, dans **Plus**, peut répondre pour toi à ce genre de question, pour que personne n'attende.
button_ask_me = Me demander désormais
asked_from_now_on = Dans cette partie, je te poserai désormais toutes les questions. Cela se règle dans **Plus**, puis **Consignes**.
clock_paused = **En pause.** Le temps est arrêté jusqu'à ce que quelqu'un reprenne ou joue.
clock_dormant = **En sommeil.** Un coup suffit à réveiller la partie.
clock_waiting = **Rappel :** l'attente a commencé { $since }.
clock_away = -# { $person } s'absente jusqu'au { $until }{ $covered ->
    [true] , et le bot joue à sa place.
   *[false] .
}
clock_limit = -# Sans réponse, le bot jouera { $at }.

note_sealed = -# Sceau des dés : `{ $commitment }`
note_ended = { $by } a arrêté la partie.
note_order_acted = -# Une consigne a joué pour { $name }.
note_answered = -# Pour que personne n'attende, je réponds aux questions de routine pour { $names }, comme encaisser une touche ou éviter une chute.
note_withdrawn = -# Un texte a été retiré ici.
note_cheers = -# 👏 { $count } { $count ->
    [one] ovation
   *[other] ovations
}
button_cheer = Applaudir
note_titled = -# { $by } a intitulé l'histoire : **{ $title }**
note_autopilot = { $on ->
    [true] { $by } confie { $name } au pilote automatique.
   *[false] { $by } reprend { $name } au pilote automatique.
}
note_away = { $person } s'absente jusqu'au { $until }.
note_back = { $person } est de retour.
note_timed_out = Temps écoulé : le bot répond pour { $name }.
note_paused = { $by } { $paused ->
    [true] a mis la partie en pause.
   *[false] a repris la partie.
}
note_stalled = Les bots se battent depuis 2 000 étapes sans résultat, j'ai donc mis la partie en pause.
note_stuck = Les règles refusent mon prochain coup, j'ai donc mis la partie en pause. Une mission a peut-être atteint sa limite de personnages. L'hôte peut devenir MJ, ou arrêter la partie.
note_leaving = { $name } partira dès que les règles le permettront.
note_new_host = { $person } est désormais l'hôte.
note_reworded = -# { $by } a corrigé un récit.
note_removed_from_lobby = { $by }, en tant que MJ, retire un personnage du lobby.
note_undone = **Annulé** pour { $by } : { $verb ->
    [put] son dernier dé
    [mark] sa dernière case cochée
    [attack] sa dernière attaque
    [climb] sa montée à l'étage suivant
    [breakthrough] sa percée
    [insight] son usage de l'Intuition
    [ward] sa parade
    [charge] sa charge
    [join] sa dernière entrée en jeu
    [correct] sa correction
    [look] son souvenir
    [drive] son souvenir
    [scene] sa scène
    [check] sa demande de test
    [roll] son dernier jet
    [rest] son repos
    [engage] son lancement de la bataille
   *[other] son dernier coup
}{ $alone ->
    [true] , et ses conséquences. Les autres coups joués depuis restent acquis.
   *[false] , et tout ce qui a suivi.
}{ $rolled ->
    [true] {" "}Les dés seront relancés, et la partie en porte la mention.
   *[false] { $revealed ->
        [true] {" "}Ce qui a été révélé a été vu et ne changera pas : la partie en porte la mention.
       *[false] {""}
    }
}
note_words_undone = -# Le texte revient à qui l'a écrit : dans son prochain formulaire, et dans **Brouillons**, à l'accueil.
post_undone = -# ↩ { $all ->
    [true] Ce qui suit a été annulé.
   *[false] Une partie de ce qui suit a été annulée.
}
note_undo_dropped = La partie a avancé, donc la demande d'annulation est caduque.
note_undo_refused = { $by } préfère garder ce coup.
note_undo_lapsed = Le jeu s'est appuyé sur ce coup depuis, donc il reste. Son auteur peut demander à l'annuler avec toute la suite.
note_nudged = { $by }, en tant que MJ, fait une relance.
note_moved_for = { $by }, en tant que MJ, joue pour { $name }.
note_handed = { $by }, en tant que MJ, confie { $name } à { $person }.
note_handed_to_bot = { $by }, en tant que MJ, confie { $name } au bot.
note_removed = { $by }, en tant que MJ, exclut la personne qui joue { $name }. { $name } quitte la partie dès que les règles le permettent.
note_new_gm = { $bot ->
    [true] **Le bot est désormais MJ.**
   *[false] { $person } **est désormais MJ.**
}
note_appointed = { $by } nomme { $person } MJ.
note_corrected = { $by }, en tant que MJ, fait une correction.
note_unreadable = *(Je ne peux pas lire ce passage de l'histoire.)*
note_resumed = { $by } reprend la partie ici.

servers_only = J'arbitre sur les serveurs et en message privé avec moi. Réessaie dans l'un ou l'autre.
stale = { $undone ->
    [true] Ce bouton appartient à un coup annulé, il ne fait donc rien.
   *[false] Trop tard : la partie a avancé depuis ce bouton, donc rien n'a changé.
}
live_card = La carte en cours est ici : { $link } et `/game status` la ramène en bas.
unreadable_interaction = Discord m'a envoyé cela sous une forme illisible, donc rien n'a changé. La personne qui m'héberge peut chercher la référence `{ $reference }`.
busy = Trop de choses sont arrivées à la fois, et cela n'a pas été enregistré. Réessaie.
text_back = Voici ce que tu as tapé :
fault = Un problème est survenu de mon côté, et rien n'a changé. La personne qui m'héberge peut chercher la référence `{ $reference }`.
fault_storage = Je n'ai pas pu enregistrer, car ma base de données refuse les écritures. Rien n'a changé ; réessaie plus tard. La personne qui m'héberge peut chercher la référence `{ $reference }`.
form_too_late = J'ai trop tardé à ouvrir le formulaire. Appuie à nouveau.
missing_permissions = Je ne peux pas mener de partie ici sans { $names }. Un admin du serveur peut me l'accorder ; aucune partie n'a été lancée.
file_zipped = C'est trop gros pour Discord tel quel, le voici donc en zip.
file_part = Morceau { $number } sur { $count }. Ouvre le premier avec 7-Zip, ou assemble-les dans l'ordre pour obtenir le zip.
not_begun = Aucune partie n'a été lancée.
saved_not_shown = La partie est enregistrée, mais son fil ne le montre pas encore.
trouble_gone = Le fil n'existe plus. `/turns` permet de reprendre sa partie ailleurs.
trouble_permission = Discord dit qu'il me manque une permission là-bas. Il me faut : Voir le salon, Envoyer des messages dans les fils, Intégrer des liens, Joindre des fichiers et Voir les anciens messages. Ensuite, `/game status` rattrape le retard.
trouble_not_a_member = Je ne suis pas membre de ce fil privé, donc je ne peux pas y écrire. Mentionne-moi ici pour m'y ajouter, puis réessaie.
trouble_direct_closed = Discord ne me laisse pas t'écrire. Autorise les messages privés d'un serveur que nous partageons, et `/game status` rattrapera le retard.
trouble_try_again = Discord a des soucis. Réessaie dans un instant.
trouble_too_many_threads = Discord ne me laisse pas créer d'autre fil pour l'instant. Crées-en un et lances-y la partie, ou réessaie dans quelques minutes.
trouble_no_answer = Discord n'a pas confirmé ma réponse. Si elle n'est pas là, redemande.
trouble_no_files = Discord a refusé ma réponse, car il me manque une permission ici. C'est peut-être Joindre des fichiers, qu'un admin du serveur peut m'accorder.
trouble_locked = Le fil est verrouillé. Je rattraperai le retard à sa réouverture.
trouble_automod = L'AutoMod du serveur bloque mes messages. Un modérateur peut m'en exempter.
trouble_refused = Discord a refusé le message : il est peut-être trop gros.
trouble_discord = Discord a des soucis. Je continue d'essayer.
narration_withheld = *(Discord ou l'AutoMod de ce serveur a refusé ce texte. Il est gardé dans la chronique.)*
post_withheld = *(Discord ou l'AutoMod de ce serveur a refusé ce message. Il est gardé dans la chronique.)*
names_withheld = *(Discord ou l'AutoMod de ce serveur a refusé cette carte, qui s'affiche donc sans les noms.)*

no_token =
    DISCORD_TOKEN n'est pas défini.
    Pour obtenir un jeton, ouvre https://discord.com/developers/applications, crée une application et appuie sur Reset Token dans sa page Bot.
    Pour jouer sans jeton, lance : pagoda play --web (dans un navigateur), ou pagoda play (dans ce terminal)
bad_token = Discord refuse le jeton de DISCORD_TOKEN ou du fichier de configuration. Copies-en un nouveau depuis la page Bot de ton application sur https://discord.com/developers/applications
no_discord = impossible de joindre { $place } : { $cause }
no_database = impossible d'utiliser la base { $path } : { $cause }
fix_database = { $cause }. Fais pointer PAGODA_DATABASE vers un fichier de base où cet utilisateur peut écrire, sur un disque non plein
terminal_welcome = Tape le numéro d'un choix. Entrée réaffiche la partie, et « q » enregistre et quitte. Aussi : home, sheet, rest, chronicle, record, end.
terminal_lobby = Tape « p2 », « p3 », etc. pour passer le clavier, afin que chacun rejoigne la partie.
terminal_unknown = « { $typed } » n'est pas un choix. Tape un numéro de la liste, ou : home, sheet, rest, chronicle, record, end, p2 (pour être le joueur 2), q.
terminal_saved = Enregistré. La même commande reprend la partie.
numbered_player = Joueur { $number }
terminal_path = { $what } (son chemin)
terminal_wrote = Écrit dans { $name }
terminal_highlight = { $list ->
    [true] (actuel)
   *[false] *
}

button_say_something = Dire quelque chose
button_undo = Revenir
button_agree = Accepter l'annulation
button_refuse = Garder le coup
button_snooze = Sourdine
button_pause = { $paused ->
    [true] Reprendre
   *[false] Pause
}
button_nudge = Relancer
button_move_for = Jouer à sa place
button_gm_undo = Annuler le dernier coup
narrator = Narrateur
button_say_as = Faire parler quelqu'un
field_speaker = Qui parle ?
hint_speaker = N'importe quel nom. Une de tes fiches prête son portrait. Laisse vide pour le narrateur.
field_say_as = Que dit ou fait ce personnage ?
field_say = Que dis-tu, ou que fais-tu ?
hint_say = Cela entre dans l'histoire, sans jouer de coup.
say_panel = Ajouter à l'histoire, ou retoucher ce que tu as écrit ?
button_narrations = Corriger ou retirer mes textes
button_correct = Corriger ce texte
button_withdraw = Retirer ce texte
button_latest_narration = Retour au plus récent
narrations_earlier = Choisir un texte plus ancien
narrations_typed = -# Pour corriger ce message, modifie-le, puis refais **Add to the story** dessus.
narrations_claimed = -# { $person } a revendiqué ce message.
withdraw_words_ask = Ce texte sera effacé de l'histoire pour de bon, avec tout ce qui vient du même formulaire. Son coup reste acquis.
words_withdrawn = Le texte est retiré.
button_title = Choisir un titre
field_story_title = Le titre de l'histoire
reworded = { $by } a corrigé son récit :
corrected_above = -# Corrigé plus haut.
snoozed = Aucun rappel de ce serveur jusqu'à cette date : { $until }. **Mes réglages**, à l'accueil, change cela et fixe des heures calmes.
undo_asked = **Revenir ?** { $by } demande à annuler { $anyones ->
        [true] le dernier coup
       *[false] son dernier coup{ $alone ->
            [true] , et ses conséquences
           *[false] , et tout ce qui a suivi
        }
    }.
undo_takes = Des coups joués par { $names } disparaîtraient.
undo_needs = Il faut un oui de chacun ({ $voters }), ou d'un MJ sans personnage.
turns_vote = accepte une annulation, ou garde le coup.
gm_desk =
    {"### "}L'écran du MJ
    La partie attend { $person }. Ce que tu fais ici est affiché pour tous, sauf si c'est secret.
button_seats = Places
gm_seats = Une place peut passer à une autre personne ou au bot, et ses valeurs peuvent être corrigées.
gm_seat_list = Confier, corriger ou retirer une place
gm_appoint_list = Nommer un autre MJ
gm_seat_panel = **{ $name }**, que joue { $player }.
gm_hand_list = Confier la place à quelqu'un
gm_correct_list = Corriger une valeur
field_correction = Nouvelle valeur : { $what }
button_hand_to_bot = La confier au bot
button_remove_from_game = Exclure de la partie
time_limit_list = Une limite de temps par coup (facultatif)
time_limit_off = Pas de limite de temps
time_limit_after = Le bot joue après { $span } de silence
turns_mine = **On t'attend**
turns_others = **Tes autres parties**
turns_none = Aucune partie ne t'attend ici.
turns_line = **{ $game }**, { $since } : { $asked } { $place }
turns_paused = (en pause)
turns_dormant = (en sommeil)
turns_resume_option = { $game } : { $names }
turns_more_prompts = { $count } { $count ->
    [one] autre question t'y attend
   *[other] autres questions t'y attendent
}.
turns_lobby = dans le lobby.
turns_waiting_for = on attend { $person }.
turns_thread_gone = Son fil a été supprimé.
turns_unreadable = { $game } : je ne peux pas lire cette partie ; `/game end` la ferme. { $place }
turns_resume = { $local ->
    [true] Aller à une partie
   *[false] Fil supprimé ? Reprendre une partie ici
}
thread_still_there = À ma connaissance, cette partie a toujours son fil. Je vérifie ; s'il a disparu, choisis-la à nouveau.
resumed_title = { $title }, suite
span_days = { $count } { $count ->
    [one] jour
   *[other] jours
}
span_hours = { $count } { $count ->
    [one] heure
   *[other] heures
}
span_minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
settings_off = non
settings_none = néant
settings_anywhere = tous les salons
settings_personal =
    {"**"}Tes réglages ici**
    Rappels : { $muted ->
        [true] coupés
       *[false] actifs
    } ; en solo : { $solo ->
        [true] oui
       *[false] non
    }
    Sourdine : { $snooze }
    Heures calmes : { $quiet } ({ $zone })
settings_new_games =
    {"**"}Réglages du serveur pour les nouvelles parties**
    { $games }
    Ton : { $tone }
    Rappels après { $first }, puis après { $second }
    -# Le style et les règles maison valent pour les ascensions lancées par une commande.
settings_moderation =
    Annonces des parties dans leur salon : { $notices ->
        [true] oui
       *[false] non
    }
    Portraits : { $portraits ->
        [true] oui
       *[false] non
    }
    Rôle de MJ : { $role }
    Les parties se lancent dans : { $channels }
button_server_settings = Réglages du serveur
settings_defaults_list = Changer le style, le rythme ou les règles maison
button_server_reminders = Délais des rappels
field_first_reminder = Le délai avant le premier rappel
field_second_reminder = Le délai avant le second
button_moderation = Rôles, salons et portraits
button_portraits = { $on ->
    [true] Désactiver les portraits
   *[false] Activer les portraits
}
button_notices = { $on ->
    [true] Désactiver les annonces
   *[false] Activer les annonces
}
button_no_gm_role = Pas de rôle de MJ
button_any_channel = Autoriser tout salon
settings_role_list = Choisis un rôle qui est MJ de toutes les parties
settings_channel_list = Ouvrir un salon aux parties, ou le leur fermer

button_odds = Chances
button_chronicle = Chronique
button_chronicle_markdown = En Markdown
button_record = Relevé
file_chronicle = chronique
file_my_data = mes-donnees
button_map = Vue
list_heading = ### Tes parties ici
list_empty = Tu n'as encore joué aucune partie ici. **Accueil** permet d'en lancer une.
list_choose = Obtenir la chronique ou le relevé d'une partie
list_keepsakes = **Chronique** donne l'histoire, en page web à garder. **Relevé** donne chaque coup et chaque dé.
list_lobby = { $game } : un lobby
list_left = Tu n'y as plus de place
list_unreadable = Je ne peux pas lire cette partie
list_state = { $over ->
        [true] Jamais commencée
       *[false] En cours
    }
button_previous = Page précédente
button_next = Page suivante
button_keep_both = Garder les deux
button_replace = La remplacer
exported = **{ $name }**, en fichier à modifier, à garder et à importer sur tout serveur.
import_ask = Tu as déjà une fiche nommée **{ $name }**. Rien ne change avant ton choix.
chronicle_attached = { $over ->
    [true] La chronique de cette partie.
   *[false] La chronique jusqu'ici.
}
chronicle_cast = Les personnages
chronicle_contents = Sommaire
chronicle_dice = Afficher les dés et les calculs
chronicle_road = L'histoire de qui
chronicle_everyone = De tous
chronicle_epilogue = Épilogue
chronicle_unfinished = L'histoire jusqu'ici
chronicle_footer = Racontée par ses joueurs, arbitrée par Pagoda.{ $has_caveats ->
    [true] {" "}Cette partie a connu : { $caveats }.
   *[false] {""}
}

privacy =
    {"**"}Ce que ce bot conserve sur toi**
    Ton identifiant Discord et ton nom d'affichage sur chaque serveur où une partie te nomme, avec tes fiches et leurs portraits, tes coups et tes récits, tes réglages, tes places aux panthéons, le dernier style et le dernier rythme choisis, les conseils déjà affichés, les gardiens que tu as rencontrés ou écrits, les étages que tu as préparés, les missions écrites que tu as jouées et les rencontres que tu as gardées. Il ne partage rien, et chaque serveur ne voit que ses propres parties.
    Il ne lit un message que si quelqu'un utilise **Use as my move** ou **Add to the story** dessus, et n'en garde le texte que si cette personne en est l'auteur, ou le revendique auprès d'un bot relais. Il ne voit ni modification ni suppression ultérieure : **Mes messages tapés** retire sa copie. Les textes qui n'ont pas atteint une histoire et les fiches mises à la retraite sont gardés une semaine. Un plan est gardé avec sa partie.
    Les données d'un serveur sont effacées 30 jours après le retrait du bot. Tu peux ici obtenir une copie des tiennes, ou les effacer.
button_export_mine = Exporter mes données
button_erase_mine = Effacer mes données
privacy_here =
    {"**"}Ce qui est conservé sur toi**
    Tes nom, fiches, portraits, coups, récits, réglages, étages préparés, gardiens écrits, rencontres gardées, style et rythme, ainsi que les gardiens, missions et conseils déjà vus, sont dans un seul fichier de base de données sur cette machine, et rien n'est envoyé ailleurs. Tu peux ici en obtenir une copie, ou les effacer.
privacy_exported = Tout ce qui est conservé sur toi{ $local ->
    [true] {" "}sur cette machine.
   *[false] , sur tous les serveurs.
}
privacy_erase_ask = Effacer tes nom, fiches, portraits, récits, réglages, étages préparés, gardiens écrits et parties solo{ $local ->
    [true] {""}
   *[false] , sur tous les serveurs
} ? Dans les parties à plusieurs, ton personnage perd son nom et s'en va. C'est définitif.
privacy_erased = Tes données sont effacées de ma base. { $local ->
    [true] Les fichiers que tu as téléchargés et les éventuelles sauvegardes gardent leur copie.
   *[false] Les messages et fichiers déjà sur Discord y restent jusqu'à ce qu'une personne autorisée les supprime, et les sauvegardes de l'hébergeur gardent leur copie jusqu'à leur remplacement. La copie que je fais avant une mise à jour est supprimée une semaine après.
}
privacy_traces_left = Autre chose lit la base de données, peut-être pour la sauvegarder. Les dernières traces dans son journal partiront seules ensuite.
privacy_erasure_begun = L'effacement a commencé, mais ma base de données refuse les écritures. Il se terminera tout seul, inutile de redemander.
note_erased = Un joueur a effacé ses données. Son personnage a perdu son nom, et part dès que les règles le permettent.

database_in_use = un autre `pagoda run` l'utilise. Arrête-le d'abord
database_newer = elle vient d'une version plus récente de Pagoda. Mets à jour, ou restaure une sauvegarde
database_damaged = elle est endommagée ({ $verdict }). Restaure une sauvegarde
backup_exists = ce fichier existe déjà. Choisis un autre nom
backup_done = { $path } copié vers { $copy }
not_invited = le bot n'est pas sur le serveur { $server }, indiqué par commands_in_server. Invite-le avec le lien ci-dessus ; les commandes seront enregistrées à son arrivée
backup_no_folder = le dossier { $folder } n'existe pas. Crée-le d'abord
backup_no_database = cette base n'existe pas. Fais pointer PAGODA_DATABASE vers celle du bot
gateway_deaf = la passerelle est injoignable depuis des minutes ; arrêt, pour qu'un redémarrage réessaie
gateway_flapping = la passerelle coupe sans cesse la session, et il reste peu d'identifications aujourd'hui ; arrêt avant leur épuisement
gateway_closed_for_good = Discord a fermé la passerelle pour de bon (code 4010, 4011 ou 4012) : il veut d'autres shards ou une autre version de l'API. Un redémarrage redemande le nombre de shards
doctor_database = { $path } est en bon état{ $migrates ->
    [true] , et le prochain démarrage en fera une copie avant de migrer
   *[false] {""}
}
address_blocked = Cloudflare, placé devant Discord, a bloqué l'adresse de cette machine. Toute requête attend la fin du blocage. Un autre programme à cette adresse en est peut-être la cause
endpoint_is_set = l'application a une Interactions Endpoint URL, donc Discord y envoie toutes les commandes au lieu de ce bot. Efface-la sur la page General Information de l'application
doctor_database_open = d'autres utilisateurs de cette machine peuvent lire { $path }. Lance : chmod 600 { $path }
doctor_database_new = { $path } sera créé au premier lancement
doctor_commands_differ = celles de Discord ne sont pas celles de cette version, à commencer par « { $name } ». `pagoda run` les enregistre
doctor_commands_unknown = impossible de les demander à Discord ({ $cause }). Vérifie commands_in_server, et que le bot est sur ce serveur
health_no_port = aucun port de santé n'est défini. Définis PAGODA_HEALTH_PORT ou health_port, pour le bot et pour cette commande
health_no_answer = rien ne répond sur le port { $port } de cette machine. Le bot tourne-t-il, avec ce port de santé ?
health_not_connected = le bot tourne, mais n'est pas connecté à Discord
doctor_faults = { $count } { $count ->
    [one] problème trouvé
   *[other] problèmes trouvés
}
