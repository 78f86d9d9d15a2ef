-language-name = Español
language_locale = es_ES
language_colon = {": "}
language_percent = { $number }%
in_language = En { $language ->
    [en] inglés
    [de] alemán
    [es] español
    [fr] francés
    [pt-BR] portugués
   *[other] otro idioma
}
settings_language_list = El idioma de lo que solo veo yo
settings_language_option = Mi idioma: { $language }
settings_language_automatic = el de mi dispositivo
settings_server_language = Idioma de las partidas nuevas: { $language }
settings_server_language_list = El idioma de las partidas nuevas
settings_language_of_the_host = el de quien empiece cada una
pack_language = Su idioma es { $language }, y sus guardianes solo aparecen en partidas en ese idioma.

typed_minutes = minutos minuto mins min
typed_hours = horas hora hrs hr hs h
typed_days = días día d
typed_weeks = semanas semana sems sem
typed_months = meses mes
typed_tomorrow = mañana
typed_off = no nada ninguno ninguna ningún desactivar desactivado desactivada apagar apagado
typed_to = a hasta
typed_numbers = uno una un, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
typed_small_words = hasta desde vuelvo regreso en dentro por para durante este esta próximo próxima próximos próximas siguiente que viene el la los las de del a al y punto º ° ª ro ero er do to mo vo

permission_view_channel = Ver canal
permission_send_messages = Enviar mensajes
permission_send_messages_in_threads = Enviar mensajes en hilos
permission_create_public_threads = Crear hilos públicos
permission_embed_links = Insertar enlaces
permission_attach_files = Adjuntar archivos
permission_read_message_history = Leer el historial de mensajes
permission_connect = Conectar
