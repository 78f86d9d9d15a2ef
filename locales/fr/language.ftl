-language-name = Français
language_locale = fr_FR
language_colon = {" : "}
language_percent = { $number } %
in_language = En { $language ->
    [en] anglais
    [de] allemand
    [es] espagnol
    [fr] français
    [pt-BR] portugais
   *[other] langue étrangère
}
settings_language_list = La langue de ce qui ne s'affiche que pour moi
settings_language_option = Ma langue : { $language }
settings_language_automatic = celle de mon appareil
settings_server_language = Langue des nouvelles parties : { $language }
settings_server_language_list = La langue des nouvelles parties
settings_language_of_the_host = celle de qui les lance
pack_language = Sa langue : { $language }. Ses gardiens n'apparaissent que dans les parties de cette langue.

typed_minutes = minutes minute mins min mn
typed_hours = heures heure hrs hr h
typed_days = jours jour journées journée jrs jr j
typed_weeks = semaines semaine sem
typed_months = mois
typed_tomorrow = demain
typed_off = non aucun aucune jamais rien stop arrêt désactivé désactiver
typed_to = à jusqu'à jusqu’à
typed_numbers = un une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix
typed_small_words = jusqu'à jusqu’à jusqu'au jusqu’au jusque jusqu retour je reviens rentre dans pendant durant pour d'ici d’ici dès en au le la les l ce cet cette prochain prochaine prochains prochaines suivant suivante de du des et er re ère e ème

permission_view_channel = Voir le salon
permission_send_messages = Envoyer des messages
permission_send_messages_in_threads = Envoyer des messages dans les fils
permission_create_public_threads = Créer des fils publics
permission_embed_links = Intégrer des liens
permission_attach_files = Joindre des fichiers
permission_read_message_history = Voir les anciens messages
permission_connect = Se connecter
