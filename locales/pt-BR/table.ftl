someone = alguém
unknown_role = um-cargo
unknown_channel = um-canal
the_bot = o bot
nameless = Alguém sem nome
seat_gm = o Mestre
seat_foes_of = inimigos de { $name }
turn_now = **na vez**
turn_next = a seguir
turn_done = já agiu
something_else = Outra coisa
names_in_full = Por extenso: { $names }
with_detail = { $what } ({ $detail })
no_odds = Não há rolagem para calcular chances agora.
done = Pronto.
nothing_changed = Nada foi alterado.
numbered_title = { $title } #{ $number }
other_names = mais { $count }
last_name = { $most } e { $last }
plain_title = Um jogo de Pagoda
game_opened = **{ $title }**: { $thread }
ask = { $person }, { $question }
ask_several = **Aguardando** { $people }.
ask_if_they_like = -# Também há jogada para { $people }, mas ninguém espera por ela.
notice_joined = Com { $names }.
notice_room = { $open ->
    [true] **Ainda dá para entrar.**
   *[false] Está lotado.
}
notice_under_way = Em andamento
button_my_turn = Minha vez
button_next_prompt = Mais { $others } { $others ->
    [0] esperam
    [one] espera
   *[other] esperam
}: { $name }
my_turn_done = Sua parte está feita por ora, e o jogo aguarda { $person }. Quando receber o aviso, toque em **Minha vez**.
my_turn_was_stale = -# O jogo já tinha avançado, então esse toque não fez nada. A situação agora é esta.
call = { $people }: { $reminder ->
    [true] só lembrando que o jogo está à sua espera.
   *[false] é hora de jogar.
}
call_for_the_ending = { $people }: a história chegou ao fim. **{ $outcome }**
beat_against = { $one } contra { $other }
beat_nothing_lands = Nenhum golpe acerta.
beat_hit = { $name } leva um golpe{ $hard ->
    [true] {" "}forte
   *[false] {""}
}.
beat_even = Golpe por golpe.
beat_better = { $name } leva a melhor.
beat_loses = { $name } perde { $losses }
ask_bot = O bot controla { $name }.
quit_ask = Isto tira seu personagem deste jogo. Você fica com a ficha. Tem certeza?
last_to_play = Nenhuma outra pessoa está jogando, então o bot levaria o jogo até o fim na hora.
end_ask = Encerrar este jogo para todos? Ele não poderá ser retomado.
remove_ask = Remover { $name } do jogo? O bot assume até as regras permitirem a saída, e termina o jogo se não restar ninguém por quem esperar. Não dá para desfazer.
withdraw_ask = Isto tira seu shinobi desta batalha. Depois dela, ele segue na missão. Tem certeza?
autopilot_ask = O jogo não esperaria mais ninguém, então o bot o levaria até o fim na hora. Não dá para desfazer.
button_play_to_the_end = Deixar o bot terminar
button_go_ahead = Sim, pode seguir
seat_back = Você retomou seu lugar do piloto automático. O cartão atual mostra suas opções.
corrected_value = { $name } agora tem { $what }: { $value }.
caveats = -# Este jogo teve: { $caveats }.
caveat_undone_roll = uma rolagem desfeita
caveat_correction = uma correção do Mestre
caveat_autopilot = piloto automático
seed_revealed =
    -# Semente `{ $seed }`
    -# Hash `{ $digest }`
keepsakes_offer = **Crônica** traz a história para guardar, e **Registro**, os dados para conferir.
record_attached = { $over ->
    [true] O jogo inteiro. `pagoda verify` confere os dados e as jogadas.
   *[false] O jogo até aqui. `pagoda referee` o reproduz; a semente fica em segredo até o fim.
}

button_back = Voltar
button_cancel = Cancelar
button_more = Mais
more_panel =
    - **Resumo** é a história desde sua última jogada, e **Chances**, as probabilidades das opções atuais.
    - **Ordens** responde perguntas de rotina por você, ou passa seu lugar ao bot.
    - **A história** tem a crônica, o título, o tom e as correções.
    - **A mesa** permite pausar e encerrar o jogo, e tem o esquadrão e os sussurros de uma missão.
button_the_story = A história
button_the_table = A mesa
more_of_the_story = **Crônica** é a história até aqui, para guardar, e **Registro** é cada jogada e dado. O tom é o das minhas falas.
more_of_the_table = **Pausar** suspende os lembretes e qualquer limite de tempo, até alguém jogar.
button_write = Escrever
button_customise = Personalizar
customise_panel =
    {"**"}Personalizar**
    -# Tudo isto é opcional. O anfitrião pode mudar.
button_help = Ajuda
button_orders = Ordens
button_join = Entrar
button_start = Começar
button_leave = Sair
button_end = Encerrar o jogo
button_edit = Editar
button_rest = Descansar
button_retire = Aposentar
button_rename = Renomear
button_autopilot = { $on ->
    [true] Retomar meu lugar
   *[false] Passar meu lugar ao bot
}
button_rule = { $name }: { $on ->
    [true] desativar
   *[false] ativar
}
button_create = Criar meu { $character }
button_ready_made = Pegar um { $character } pronto
joined_ready_made = Você entrou com um { $character } pronto. Para os próximos jogos, mude a ficha em **Meus personagens**, no cartão inicial.

home_welcome =
    {"###"} Pagoda
    Jogos por mensagem. Eu cuido das regras e rolo os dados, e você conta a história.
home_way_in = **{ $name }:** { $about }
home_lobby = Com vagas: { $game } { $link }
home_other_ways = Subida solo em outro estilo
button_home = Início
button_my_characters = Meus personagens
button_my_games = Meus jogos
button_my_turns = Meus turnos
button_my_settings = Meus ajustes
button_hall = Hall da fama
button_show_card = Mostrar o cartão
button_this_game = Mais deste jogo
characters_heading = ### Seus personagens
characters_none = Você ainda não tem nenhum. Crie um aqui, ou comece um jogo e pegue um pronto.
characters_retired = Trazer de volta um aposentado
button_restore = Trazer de volta
characters_choose = Abrir um personagem
button_new = Novo { $character }
button_import = Importar { $character }
button_export = Exportar
button_show_sheet = Mostrar a todos
button_done_editing = Pronto
field_file_text = O texto de um arquivo exportado
hint_file_text = Cole o arquivo inteiro aqui. Com retrato ele fica longo demais: use o comando import.
button_reminders = { $muted ->
    [true] Reativar lembretes
   *[false] Silenciar lembretes
}
button_solo_reminders = { $on ->
    [true] Sem lembretes em jogos solo
   *[false] Lembrar em jogos solo
}
button_may_rise = { $on ->
    [true] Não emprestar meus mortos a outros
   *[false] Emprestar meus mortos a outros jogos
}
button_quiet_times = Silenciar por horas ou dias
button_away = Vou me ausentar
button_change_return = Mudar o dia
button_back_early = Voltei
button_bot_plays_while_away = { $on ->
    [true] Meus jogos esperam por mim
   *[false] O bot joga por mim até lá
}
field_away = Quando você volta?
hint_away = 3 jan, segunda ou 5 dias
settings_away = **Ausente até { $until }.** Isso vale para todos os seus jogos, em todos os servidores. { $bot ->
    [true] O bot joga por você onde houver outros jogando.
   *[false] Os jogos esperam por você, sem lembretes.
}
button_privacy = Privacidade
field_quiet_hours = Sem lembretes neste horário
hint_quiet_hours = 22-8, ou em branco para nenhum
field_time_zone = Seu fuso horário
hint_time_zone = America/Sao_Paulo ou UTC-3
field_snooze = Nenhum lembrete, por um tempo
hint_snooze = 2 dias, ou desativar

hint_narrate = Em seguida, você escolhe a jogada que acompanha o texto.
button_only_the_story = Pôr na história, sem jogar
narrating_ask = **Sua vez:** { $question }
narrating_not_your_move = Não é sua vez, mas isto ainda pode entrar na história.
narrating_after_the_end = O jogo acabou, mas ainda há o que contar.
message_added = Sua mensagem faz parte da história. Se editá-la, use este comando nela de novo.
message_corrected = Esta mensagem já estava na história, então atualizei minha cópia e não fiz jogada nenhuma.
message_withdrawn = Apaguei minha cópia dessa mensagem. Se ela fez uma jogada, a jogada continua valendo.
button_withdraw_message = Retirar da história
button_my_messages = Minhas mensagens
messages_held = { $count ->
    [0] Nenhuma história daqui guarda mensagem sua.
   *[other] As histórias daqui guardam cópia destas mensagens suas, da mais recente à mais antiga.
}
messages_choose = Retirar uma mensagem
button_unsent = Textos não enviados ({ $count })
unsent_heading =
    {"**"}Textos não enviados**, { $number } de { $count }
    -# Este não chegou à história, ou foi desfeito, { $since }. Eu o guardo por uma semana.
unsent_none = Tudo o que você escreveu aqui na última semana está na história.
button_fatality = Golpe final
field_fatality = Narre o golpe final.
button_entrance = Entrada
field_entrance = Como você entra?
field_answer = O que você responde, ou diz ao inimigo?
button_meeting = Encontro
field_meeting = O que se passa entre vocês?
button_last_words = Últimas palavras
field_last_words = O que você diz, ou faz, ao cair?
told_last_words = As últimas palavras de { $name }:
button_epilogue = Epílogo
field_epilogue = O que vem depois?
told_epilogue = O que foi feito de { $name }:
field_description = Como ela é
hint_description = É narrado na primeira vez que você a usa em um jogo.
button_recap = Resumo
button_read_on = Continuar lendo
recap_title = **Desde sua última jogada** · { $game }
recap_nothing = Nada aconteceu.
recap_folded = -# … { $count } { $count ->
    [0] passos
    [one] passo
   *[other] passos
} …
recap_waiting = O jogo aguarda { $person }.
turns_recap = Resumir um jogo

tone_wry = Irônico
tone_grave = Solene
tone_plain = Neutro
tone_wry_about = Humor seco, dito com cara séria.
tone_grave_about = Por enquanto só existe em inglês; aqui, soa como o irônico.
tone_plain_about = Nenhuma fala minha. Eu só arbitro.
button_tone = Tom: { $tone }
tone_list = O tom das minhas falas
note_tone = -# { $by } define o tom: { $tone }.
settings_tone_list = O tom dos jogos que eu começo
settings_tone_option = Tom dos meus jogos: { $tone }
settings_tone_default = o de sempre

field_name = Nome
field_look = Visual
field_drive = Motivação
field_ally = Aliado
field_rival = Rival
field_technique = Técnica
field_reason = Motivo
field_narration = A narração
hint_narration = Pode deixar em branco.
field_unsent = Texto não enviado: mantenha, mude ou apague

sheets_heading = **Seus { $characters }**
sheets_which = Qual { $character }?
sheets_none = Você ainda não tem nenhum { $character } aqui.
sheets_as_foes = Um inimigo seu é uma das suas fichas: crie uma agora, e ela já entra entre os inimigos.
retire_ask = Aposentar **{ $name }**? Os jogos em andamento mantêm sua cópia, e você tem uma semana para trazer a ficha de volta.
retired = { $name } se aposentou. Por uma semana, **Meus personagens** pode trazer a ficha de volta.
rested = **{ $name }** descansa{ $wounds ->
    [0] , mesmo sem ferimentos.
   *[other] {" "}e se cura.
}

button_copy = Copiar { $character } de um servidor
copy_panel = A cópia é uma ficha à parte: mudanças e ferimentos daqui não afetam a do servidor.
archetype_list = Usar os números de um arquétipo
button_all_names = Nomear as técnicas
button_portrait = Retrato
button_remove_portrait = Remover o retrato
field_portrait = Uma imagem PNG, JPEG, WebP ou GIF
field_file = Um arquivo exportado
portrait_by_command = No Discord, só um comando recebe imagens. Digite `/fighter portrait` ou `/shinobi portrait` e anexe a do seu { $character }.
portrait_stays = O arquivo não tem retrato, então o antigo fica. **Pronto** leva a **Remover o retrato**.
portrait_remove_ask = Apagar este retrato? Não guardo outra cópia.
portrait_left_out = Este servidor desativou os retratos, então o do arquivo ficou de fora.
button_my_portraits = Meus retratos
portraits_held = { $count ->
    [0] Você não tem retratos aqui.
   *[other] Estes personagens seus têm retrato aqui. Quem se aposentou o mantém para suas histórias.
}
portraits_choose = Apagar um retrato
portrait_hidden = -# Este servidor desativou os retratos, então um selo aparece no lugar do seu.
portrait_removed = Apaguei o retrato de { $whose }. As postagens que já estão no Discord mantêm sua cópia.

lobby_seat = **{ $name }** · { $player }
lobby_rule = **{ $name }: em vigor.** { $about }
lobby_ask = Toque em **Entrar** para jogar. { $host } toca em **Começar** quando todos tiverem entrado.
way_list = Modo de jogo
way_in_lobby = **{ $name }.** { $about }
way_customised = **Personalizado:** { $settings }
forecast = -# Cerca de { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
} para { $players } { $players ->
    [0] jogadores
    [one] jogador
   *[other] jogadores
}, se cada um aparecer uma vez por dia.
forecast_in_brief = Cerca de { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
}.
lobby_closed = Esta sala fechou antes de o jogo começar.

button_plan = Planejar
button_plan_for = Planejar para { $name }
button_change_plan = Mudar o plano
button_drop_plan = Descartar o plano
field_plan = Como você vai fazer?
plan_offer = **Planejar** define agora sua próxima jogada, para ninguém ter de esperar por você.
plan_ask = **Seu plano:** { $question }
plan_about = -# O plano é secreto e acontece na sua vez. Se até lá ele não fizer mais sentido, eu pergunto a você.
plan_set = **Plano para { $name }:** { $plan }.
plan_dropped = O plano foi descartado. Vou perguntar na sua vez. Se ele tinha texto, está em **Textos não enviados**, no cartão inicial.
plan_lapsed = **Seu plano foi deixado de lado:** { $plan }. { $why }
plan_lapsed_in_public = -# Seu plano foi deixado de lado. **Planejar** diz por quê.
note_plan_unsent = -# O plano para { $name } não será jogado. O texto fica por uma semana em **Textos não enviados**, no cartão inicial.
note_planned = -# Como { $name } planejou:

orders_panel =
    {"**"}Ordens para { $names }**
    Uma ordem permanente responde uma pergunta simples por você, para ninguém ficar esperando.{ $autopilot ->
        [true] {" "}O bot está jogando no seu lugar.
       *[false] {""}
    }
orders_unset = { $topic }: ainda sem ordem
lesson_orders = **Ordens**, em **Mais**, pode responder perguntas como esta por você, para ninguém ter de esperar.
button_ask_me = Perguntar na próxima
asked_from_now_on = Neste jogo, vou fazer todas as perguntas a você daqui em diante. **Ordens**, em **Mais**, muda isso.
clock_paused = **Pausado.** Nenhum relógio corre até alguém retomar ou jogar.
clock_dormant = **Adormecido.** Qualquer jogada acorda o jogo.
clock_waiting = **Lembrete:** esta espera começou { $since }.
clock_away = -# { $person } está ausente até { $until }{ $covered ->
    [true] , e o bot joga em seu lugar.
   *[false] .
}
clock_limit = -# Se ninguém responder, o bot responde { $at }.

note_sealed = -# Lacre dos dados: `{ $commitment }`
note_ended = { $by } encerrou o jogo.
note_order_acted = -# Valeu a ordem permanente para { $name }.
note_answered = -# Para ninguém esperar, respondo perguntas de rotina para { $names }, como onde marcar um acerto ou como evitar uma queda.
note_withdrawn = -# Um texto foi retirado daqui.
note_cheers = -# 👏 { $count } { $count ->
    [0] aplausos
    [one] aplauso
   *[other] aplausos
}
button_cheer = Aplaudir
note_titled = -# { $by } deu nome à história: **{ $title }**
note_autopilot = { $on ->
    [true] { $by } passa { $name } ao piloto automático.
   *[false] { $by } retoma { $name } do piloto automático.
}
note_away = { $person } está ausente até { $until }.
note_back = { $person } voltou.
note_timed_out = Tempo esgotado: o bot responde como { $name }.
note_paused = { $by } { $paused ->
    [true] pausou o jogo.
   *[false] retomou o jogo.
}
note_stalled = Os bots lutaram por 2.000 passos sem resultado, então pausei o jogo.
note_stuck = As regras recusam minha próxima jogada, então pausei o jogo. Talvez a missão tenha chegado ao limite de personagens. O anfitrião pode assumir como Mestre ou encerrar o jogo.
note_leaving = { $name } vai sair assim que as regras permitirem.
note_new_host = O papel de anfitrião agora é de { $person }.
note_reworded = -# { $by } corrigiu uma narração.
note_removed_from_lobby = { $by }, como Mestre, remove um personagem da sala.
note_undone = **Desfeito:** { $verb ->
    [put] o último dado
    [mark] a última caixa marcada
    [attack] o último ataque
    [climb] a subida de andar
    [breakthrough] a ruptura
    [insight] o uso de Intuição
    [ward] a barreira
    [charge] a carga
    [join] a nova entrada
    [correct] a correção
    [look] a lembrança
    [drive] a lembrança
    [scene] a cena
    [check] o pedido de teste
    [roll] a última rolagem
    [rest] o descanso
    [engage] o início da batalha
   *[other] a última jogada
} de { $by }{ $alone ->
    [true] , e o que isso causou. As outras jogadas desde então continuam valendo.
   *[false] , e tudo o que veio depois.
}{ $rolled ->
    [true] {" "}Os dados serão rolados de novo, e isso fica marcado no jogo.
   *[false] { $revealed ->
        [true] {" "}O que foi revelado já foi visto e não muda, então isso fica marcado no jogo.
       *[false] {""}
    }
}
note_words_undone = -# O texto voltou a quem o escreveu: está no próximo formulário e em **Textos não enviados**, no cartão inicial.
post_undone = -# ↩ { $all ->
    [true] O que vem a seguir foi desfeito.
   *[false] Parte do que vem a seguir foi desfeita.
}
note_undo_dropped = O jogo avançou, então o pedido para desfazer expirou.
note_undo_refused = { $by } prefere manter a jogada.
note_undo_lapsed = O jogo já avançou a partir dessa jogada, então ela fica. Quem a fez pode pedir para desfazê-la com tudo o que veio depois.
note_nudged = { $by }, como Mestre, dá uma cutucada.
note_moved_for = { $by }, como Mestre, faz a jogada para { $name }.
note_handed = { $by }, como Mestre, passa { $name } para { $person }.
note_handed_to_bot = { $by }, como Mestre, passa { $name } ao bot.
note_removed = { $by }, como Mestre, remove quem joga com { $name }. { $name } sai do jogo assim que as regras permitirem.
note_new_gm = { $bot ->
    [true] **Agora o bot é o Mestre.**
   *[false] { $person } **é quem mestra agora.**
}
note_appointed = { $by } nomeia { $person } como Mestre.
note_corrected = { $by }, como Mestre, faz uma correção.
note_unreadable = *(Não consigo ler esta parte da história.)*
note_resumed = { $by } retoma o jogo aqui.

servers_only = Eu arbitro jogos em servidores e por mensagem direta comigo. Tente em um desses lugares.
stale = { $undone ->
    [true] Esse botão é de uma jogada desfeita, então não faz nada.
   *[false] Tarde demais: o jogo avançou desde que esse botão foi postado, então nada mudou.
}
live_card = O cartão atual está em { $link } e `/game status` o traz para baixo.
unreadable_interaction = O Discord me enviou isso em um formato que não consigo ler, então nada mudou. Quem me hospeda pode procurar pela referência `{ $reference }`.
busy = Aconteceu coisa demais ao mesmo tempo, e isso não foi salvo. Tente de novo.
text_back = Aqui está o que você digitou:
fault = Algo deu errado do meu lado, e nada mudou. Quem me hospeda pode procurar pela referência `{ $reference }`.
fault_storage = Não consegui salvar, pois meu banco de dados não está aceitando gravações. Nada mudou; tente de novo mais tarde. Quem me hospeda pode procurar pela referência `{ $reference }`.
form_too_late = Demorei demais para abrir o formulário. Toque de novo.
missing_permissions = Não posso conduzir um jogo aqui sem { $names }. Quem gerencia o servidor pode conceder isso; nenhum jogo foi iniciado.
file_zipped = É grande demais para o Discord, então vai em um arquivo zip.
file_part = Parte { $number } de { $count }. Abra a primeira com o 7-Zip, ou junte todas em ordem para obter o zip.
not_begun = Nenhum jogo foi iniciado.
saved_not_shown = O jogo está salvo, mas o tópico ainda não mostra isso.
trouble_gone = O tópico não existe mais. Com `/turns` você retoma o jogo em outro lugar.
trouble_permission = O Discord diz que me falta uma permissão lá: preciso de Ver canal, Enviar mensagens em tópicos, Inserir links, Anexar arquivos e Ver histórico de mensagens. Quando eu as tiver, `/game status` põe tudo em dia.
trouble_not_a_member = Não sou membro deste tópico privado, então não posso postar nele. Mencione-me em uma mensagem aqui, o que me adiciona, e tente de novo.
trouble_direct_closed = O Discord não me deixa escrever para você. Permita mensagens diretas de um servidor que temos em comum, e `/game status` põe tudo em dia.
trouble_try_again = O Discord está com problemas. Tente de novo daqui a pouco.
trouble_too_many_threads = O Discord não me deixa criar outro tópico agora. Crie um e comece o jogo nele, ou tente de novo em alguns minutos.
trouble_no_answer = O Discord não confirmou minha resposta. Se ela não estiver aqui, peça de novo.
trouble_no_files = O Discord recusou minha resposta, pois me falta uma permissão aqui. Pode ser Anexar arquivos, que quem gerencia o servidor pode conceder.
trouble_locked = O tópico está trancado. Ponho tudo em dia quando for destrancado.
trouble_automod = O AutoMod do servidor bloqueia minhas mensagens. Um moderador pode me isentar dele.
trouble_refused = O Discord recusou a mensagem: talvez seja grande demais.
trouble_discord = O Discord está com problemas. Vou continuar tentando.
narration_withheld = *(O Discord ou o AutoMod deste servidor recusou este texto. Ele está guardado na crônica.)*
post_withheld = *(O Discord ou o AutoMod deste servidor recusou esta postagem. Ela está guardada na crônica.)*
names_withheld = *(O Discord ou o AutoMod deste servidor recusou este cartão, então ele aparece sem nomes.)*

no_token =
    DISCORD_TOKEN não está definido.
    Para obter um token, abra https://discord.com/developers/applications, crie um aplicativo e clique em Reset Token na página Bot.
    Para jogar sem token, execute: pagoda play --web (no navegador) ou pagoda play (neste terminal)
bad_token = O Discord não aceita o token de DISCORD_TOKEN ou do arquivo de configuração. Copie um novo da página Bot do seu aplicativo em https://discord.com/developers/applications
no_discord = sem acesso a { $place }: { $cause }
no_database = não foi possível usar o banco de dados { $path }: { $cause }
fix_database = { $cause }. Aponte PAGODA_DATABASE para um arquivo de banco em que este usuário possa gravar, em um disco com espaço
terminal_welcome = Digite o número de uma opção. Só Enter mostra o jogo de novo, e "q" salva e sai. Também: home, sheet, rest, chronicle, record, end.
terminal_lobby = Digite "p2", "p3" etc. para passar o teclado, para que cada jogador possa entrar.
terminal_unknown = "{ $typed }" não é uma opção. Digite um número da lista, ou: home, sheet, rest, chronicle, record, end, p2 (para ser o jogador 2), q.
terminal_saved = Salvo. O mesmo comando retoma o jogo.
numbered_player = Jogador { $number }
terminal_path = { $what } (o caminho)
terminal_wrote = Gravado em { $name }
terminal_highlight = { $list ->
    [true] (atual)
   *[false] *
}

button_say_something = Dizer algo
button_undo = Desfazer
button_agree = Aceitar desfazer
button_refuse = Manter a jogada
button_snooze = Adiar
button_pause = { $paused ->
    [true] Retomar
   *[false] Pausar
}
button_nudge = Cutucar
button_move_for = Jogar pela pessoa
button_gm_undo = Desfazer última jogada
narrator = Narrador
button_say_as = Falar como alguém
field_speaker = Quem fala?
hint_speaker = Qualquer nome. Uma ficha sua empresta o retrato. Deixe em branco para o narrador.
field_say_as = O que esse personagem diz ou faz?
field_say = O que você diz ou faz?
hint_say = Entra na história e não conta como jogada.
say_panel = Acrescentar à história ou arrumar o que você escreveu?
button_narrations = Corrigir ou retirar textos
button_correct = Corrigir este texto
button_withdraw = Retirar este texto
button_latest_narration = Voltar ao mais recente
narrations_earlier = Escolher um texto anterior
narrations_typed = -# Para corrigir esta mensagem, edite-a e use **Add to the story** nela de novo.
narrations_claimed = -# { $person } reivindicou esta mensagem como sua.
withdraw_words_ask = Isto apaga este texto da história para sempre, com tudo o que veio no mesmo formulário. A jogada continua valendo.
words_withdrawn = O texto foi retirado.
button_title = Dar nome à história
field_story_title = O título da história
reworded = A narração de { $by } agora diz:
corrected_above = -# Corrigido acima.
snoozed = Sem lembretes deste servidor até { $until }. **Meus ajustes**, no cartão inicial, muda isso e define horas de silêncio.
undo_asked = **Desfazer?** { $by } pede para desfazer { $anyones ->
    [true] a última jogada
   *[false] sua última jogada{ $alone ->
        [true] , e o que ela causou
       *[false] , e tudo o que veio depois
    }
}.
undo_takes = Perderiam jogadas: { $names }.
undo_needs = É preciso o sim de cada um destes: { $voters }; ou o de um Mestre sem personagem.
turns_vote = aceite desfazer, ou mantenha a jogada.
gm_desk =
    {"### "}Painel do Mestre
    O jogo aguarda { $person }. O que você faz aqui é postado para todos, a menos que seja segredo.
button_seats = Lugares
gm_seats = Um lugar pode passar a outra pessoa ou ao bot, e seus valores podem ser corrigidos.
gm_seat_list = Passar, corrigir ou remover um lugar
gm_appoint_list = Nomear outro Mestre
gm_seat_panel = **{ $name }**. Quem joga: { $player }.
gm_hand_list = Passar o lugar a uma pessoa
gm_correct_list = Corrigir um valor
field_correction = Qual o novo valor de { $what }?
button_hand_to_bot = Passar ao bot
button_remove_from_game = Remover do jogo
time_limit_list = Limite de tempo por jogada (opcional)
time_limit_off = Sem limite de tempo
time_limit_after = O bot responde após { $span } de silêncio
turns_mine = **Esperando por você**
turns_others = **Seus outros jogos**
turns_none = Nenhum jogo daqui espera por você.
turns_line = **{ $game }**, { $since }: { $asked } { $place }
turns_paused = (pausado)
turns_dormant = (adormecido)
turns_resume_option = { $game }: { $names }
turns_more_prompts = Mais { $count } { $count ->
    [0] perguntas esperam
    [one] pergunta espera
   *[other] perguntas esperam
} por você lá.
turns_lobby = na sala de espera.
turns_waiting_for = aguardando { $person }.
turns_thread_gone = O tópico foi apagado.
turns_unreadable = { $game }: não consigo ler este jogo; `/game end` o encerra. { $place }
turns_resume = { $local ->
    [true] Ir para um jogo
   *[false] Tópico apagado? Retome um jogo aqui
}
thread_still_there = Pelo que sei, esse jogo ainda tem seu tópico. Vou conferir; se ele sumiu, escolha o jogo de novo.
resumed_title = { $title }, continuação
span_days = { $count } { $count ->
    [0] dias
    [one] dia
   *[other] dias
}
span_hours = { $count } { $count ->
    [0] horas
    [one] hora
   *[other] horas
}
span_minutes = { $count } { $count ->
    [0] minutos
    [one] minuto
   *[other] minutos
}
settings_off = não
settings_none = não há
settings_anywhere = qualquer canal
settings_personal =
    {"**"}Seus ajustes aqui**
    Lembretes: { $muted ->
        [true] silenciados
       *[false] ativados
    }; em jogos solo: { $solo ->
        [true] ativados
       *[false] desativados
    }
    Lembretes adiados: { $snooze }
    Horas de silêncio: { $quiet } ({ $zone })
settings_new_games =
    {"**"}Padrões deste servidor para novos jogos**
    { $games }
    Tom: { $tone }
    Lembretes após { $first } e após { $second }
    -# O estilo e as regras da casa valem para subidas iniciadas por comando.
settings_moderation =
    Avisos dos jogos no canal: { $notices ->
        [true] ativados
       *[false] desativados
    }
    Retratos: { $portraits ->
        [true] ativados
       *[false] desativados
    }
    Cargo de Mestre: { $role }
    Os jogos começam em: { $channels }
button_server_settings = Ajustes do servidor
settings_defaults_list = Mudar estilo, ritmo ou regras da casa
button_server_reminders = Prazo dos lembretes
field_first_reminder = A espera até o primeiro lembrete
field_second_reminder = A espera até o segundo
button_moderation = Cargos, canais e retratos
button_portraits = { $on ->
    [true] Desativar retratos
   *[false] Ativar retratos
}
button_notices = { $on ->
    [true] Desativar avisos no canal
   *[false] Ativar avisos no canal
}
button_no_gm_role = Sem cargo de Mestre
button_any_channel = Permitir qualquer canal
settings_role_list = Escolha um cargo que seja Mestre de todo jogo
settings_channel_list = Permitir jogos em um canal, ou deixar de permitir

button_odds = Chances
button_chronicle = Crônica
button_chronicle_markdown = Em Markdown
button_record = Registro
file_chronicle = cronica
file_my_data = meus-dados
button_map = Mapa
list_heading = ### Seus jogos aqui
list_empty = Você ainda não jogou aqui. **Início** mostra como começar.
list_choose = Baixar a crônica ou o registro de um jogo
list_keepsakes = **Crônica** é a história, em uma página web para guardar. **Registro** é cada jogada e dado.
list_lobby = { $game }: sala de espera
list_left = Você não tem mais lugar nele
list_unreadable = Não consigo ler este jogo
list_state = { $over ->
    [true] Nunca começou
   *[false] Em andamento
}
button_previous = Página anterior
button_next = Próxima página
button_keep_both = Manter as duas
button_replace = Substituir
exported = **{ $name }**, em um arquivo que você pode editar, guardar e importar em qualquer servidor.
import_ask = Você já tem uma ficha chamada **{ $name }**. Nada muda até você escolher.
chronicle_attached = { $over ->
    [true] A crônica deste jogo.
   *[false] A crônica até aqui.
}
chronicle_cast = O elenco
chronicle_contents = Sumário
chronicle_dice = Mostrar dados e somas
chronicle_road = História de quem
chronicle_everyone = De todos
chronicle_epilogue = Epílogo
chronicle_unfinished = A história até aqui
chronicle_footer = Contada por seus jogadores e arbitrada pelo Pagoda.{ $has_caveats ->
    [true] {" "}Este jogo teve: { $caveats }.
   *[false] {""}
}

privacy =
    {"**"}O que este bot guarda sobre você**
    Seu ID de usuário do Discord e seu nome de exibição em cada servidor onde um jogo cita você, além de suas fichas e retratos, jogadas e narrações, ajustes, posições nos halls da fama, o último estilo e ritmo que escolheu, as dicas que já viu, os guardiões que enfrentou ou criou, os andares que preparou, as missões prontas que jogou e os encontros que guardou. Ele não compartilha nada, e cada servidor só vê os próprios jogos.
    Ele só lê uma mensagem quando alguém usa **Use as my move** ou **Add to the story** nela, e só guarda o texto se for da própria pessoa, ou se ela o reivindicar de um bot de proxy. Ele não vê edições nem exclusões posteriores, então use **Minhas mensagens** para retirar a cópia. Textos que não chegaram a uma história e fichas aposentadas ficam guardados por uma semana. Um plano fica guardado com seu jogo.
    Os dados de um servidor são apagados 30 dias depois que ele remove o bot. Aqui você pode baixar uma cópia dos seus, ou apagá-los.
button_export_mine = Exportar meus dados
button_erase_mine = Apagar meus dados
privacy_here =
    {"**"}O que fica guardado sobre você**
    Seu nome, fichas, retratos, jogadas, narrações, ajustes, andares preparados, guardiões criados, encontros guardados, estilo e ritmo, e os guardiões, missões e dicas que você já viu ficam em um só arquivo de banco de dados nesta máquina, e nada é enviado a lugar nenhum. Aqui você pode baixar uma cópia, ou apagar tudo.
privacy_exported = Tudo o que está guardado sobre você{ $local ->
    [true] {" "}nesta máquina.
   *[false] , em todos os servidores.
}
privacy_erase_ask = Apagar seu nome, fichas, retratos, narrações, ajustes, andares preparados, guardiões criados e jogos solo{ $local ->
    [true] {""}
   *[false] , em todos os servidores
}? Nos jogos em grupo, seu personagem perde o nome e sai. Não dá para desfazer.
privacy_erased = Seus dados foram apagados do meu banco. { $local ->
    [true] Os arquivos que você baixou, e eventuais backups, mantêm sua cópia.
   *[false] Postagens e arquivos que já estão no Discord ficam lá até alguém com permissão apagá-los, e os backups de quem me hospeda mantêm sua cópia até serem substituídos. A cópia que faço antes de uma atualização é apagada uma semana depois dela.
}
privacy_traces_left = Outro programa está lendo o banco de dados, talvez para um backup. Os últimos vestígios no log somem sozinhos quando isso acabar.
privacy_erasure_begun = A exclusão começou, mas meu banco de dados parou de aceitar gravações. Ela vai terminar sozinha, e você não precisa pedir de novo.
note_erased = Um jogador apagou seus dados. O personagem dele perdeu o nome e sai assim que as regras permitirem.

database_in_use = outro `pagoda run` o está usando. Encerre-o antes
database_newer = ele vem de uma versão mais nova do Pagoda. Atualize ou restaure um backup
database_damaged = ele está danificado ({ $verdict }). Restaure um backup
backup_exists = esse arquivo já existe. Escolha outro nome
backup_done = { $path } copiado para { $copy }
not_invited = o bot não está no servidor { $server }, indicado em commands_in_server. Convide-o com o link acima; os comandos são registrados quando ele entra
backup_no_folder = a pasta { $folder } não existe. Crie-a antes
backup_no_database = esse banco de dados não existe. Aponte PAGODA_DATABASE para o que o bot usa
gateway_deaf = o gateway está inacessível há minutos; parando, para que um reinício tente do zero
gateway_flapping = o gateway vive derrubando a sessão, e restam poucos identifies hoje; parando antes que acabem
gateway_closed_for_good = o Discord fechou o gateway de vez (código 4010, 4011 ou 4012): quer outros shards ou outra versão da API. Um reinício consulta de novo o número de shards
doctor_database = { $path } está íntegro{ $migrates ->
    [true] , e a próxima execução vai copiá-lo e migrá-lo
   *[false] {""}
}
address_blocked = a Cloudflare, que fica à frente do Discord, bloqueou o endereço desta máquina. Toda requisição espera o fim do bloqueio. A causa pode ser outro programa neste endereço
endpoint_is_set = o aplicativo tem uma Interactions Endpoint URL, então o Discord envia todo comando para lá, e não a este bot. Apague-a na página General Information do aplicativo
doctor_database_open = outros usuários desta máquina podem ler { $path }. Execute: chmod 600 { $path }
doctor_database_new = { $path } será criado na primeira execução
doctor_commands_differ = os que o Discord tem não são os desta versão, a começar por "{ $name }". `pagoda run` os registra
doctor_commands_unknown = não foi possível pedi-los ao Discord ({ $cause }). Confira commands_in_server e se o bot está nesse servidor
health_no_port = nenhuma porta de saúde definida. Defina PAGODA_HEALTH_PORT ou health_port, para o bot e para este comando
health_no_answer = nada responde na porta { $port } desta máquina. O bot está rodando, com essa porta de saúde?
health_not_connected = o bot está rodando, mas não está conectado ao Discord
doctor_faults = { $count } { $count ->
    [0] problemas encontrados
    [one] problema encontrado
   *[other] problemas encontrados
}
