-language-name = Português (Brasil)
language_locale = pt_BR
language_colon = {": "}
language_percent = { $number }%
in_language = Em { $language ->
    [en] inglês
    [de] alemão
    [es] espanhol
    [fr] francês
    [pt-BR] português
   *[other] outro idioma
}
settings_language_list = O idioma do que só eu vejo
settings_language_option = Meu idioma: { $language }
settings_language_automatic = o do meu aparelho
settings_server_language = Idioma dos novos jogos: { $language }
settings_server_language_list = O idioma dos novos jogos
settings_language_of_the_host = o de quem começa cada um
pack_language = Está escrito em { $language }, e seus guardiões só aparecem em jogos nesse idioma.

typed_minutes = minutos minuto mins min
typed_hours = horas hora hrs hr hs h
typed_days = dias dia d
typed_weeks = semanas semana sem
typed_months = meses mês
typed_tomorrow = amanhã
typed_off = desligado desligada desligar desativado desativada desativar nenhum nenhuma nada não nunca
typed_to = às até
typed_numbers = um uma, dois duas, três, quatro, cinco, seis, sete, oito, nove, dez
typed_small_words = até volto volta em no na nos nas por durante daqui dentro a à às ao o os as de do da dos das e este esta neste nesta esse essa nesse nessa próximo próxima próximos próximas que vem feira ponto º ª °

permission_view_channel = Ver canal
permission_send_messages = Enviar mensagens
permission_send_messages_in_threads = Enviar mensagens em tópicos
permission_create_public_threads = Criar tópicos públicos
permission_embed_links = Inserir links
permission_attach_files = Anexar arquivos
permission_read_message_history = Ver histórico de mensagens
permission_connect = Conectar
