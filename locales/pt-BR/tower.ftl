tower_name = A Torre
tower_character = lutador
tower_characters = lutadores
tower_list_command = `/fighter list`
seat_tower = a Torre
track_kung_fu = Kung-Fu
track_chi = Chi
track_insight = Intuição
track_gu = Gu
flashback_look = Visual
flashback_drive = Motivação
flashback_ally = Aliado
flashback_rival = Rival
house_together = Juntos
house_together_about = Todos lutam ao mesmo tempo, um andar por rodada, e ninguém espera a vez.
house_one_floor = Um andar
house_one_floor_about = O turno acaba a cada luta: todos sobem lado a lado, e quase sempre há duelo no fim.
house_second_breath = Novo fôlego
house_second_breath_about = Recupere algumas caixas após cada andar.
house_old_friends = Velhos amigos
house_old_friends_about = As lembranças de Aliado e Rival valem a qualquer momento.
house_fading_insight = Intuição minguante
house_fading_insight_about = A Intuição recupera menos conforme é gasta. Bem mais difícil.
tower_bonus = +{ $points } { $track }
tower_undead_name = Espectro de { $name }
tower_warlord_name = { $name }, o Tirano
tower_title_solo = { $name } sobe a Torre
tower_title_lobby = Jogo da Morte de { $host }
tower_title_group = O Jogo da Morte: { $names }
tower_floor = { $floor ->
    [0] Portão
   *[other] Andar { $floor }
}
tower_defaults =
    Estilo: { $style }
    { $pace }
    Regras da casa: { $rules }
tower_style = Estilo: { $style }
tower_pace = Ritmo: { $quick ->
    [true] rápido
   *[false] dado a dado
}
tower_servers_pace = Ritmo: { $quick ->
    [true] rápido
   *[false] cada jogador escolhe
}

tower_technique_number = Técnica { $number }
tower_form_create = Novo lutador
tower_hint_name = Lin, a Indomável
tower_hint_look = O que as pessoas notam primeiro?
tower_hint_drive = Por que subir, se ninguém volta?
tower_hint_ally = Bao: tivemos o mesmo mestre
tower_hint_rival = Shen: ele queimou nossa escola
tower_hint_technique = Garça de Ferro Parte o Céu
tower_spread_insight = Intuição { $insight }, sobram { $left } pontos
tower_spread_rest = Kung-Fu { $kung_fu } · Chi { $chi }
tower_spread_rest_list = Kung-Fu e Chi
tower_bonus_list = Seus três pontos
tower_edit_main = -# O Kung-Fu diz quantos dados você rola, todo dado que não passar do seu Chi acerta e a Intuição recupera caixas. Para subir, vá ao **Início**.
tower_edit_technique = Editando **{ $name }**. O bônus dura uma troca.
tower_low_insight = **Um aviso de amigo:** com Intuição { $insight }, um lutador quase nunca chega ao topo no estilo clássico, pois quase nada mais cura. A Saga é mais generosa.
tower_career = { $climbs } { $climbs ->
    [0] subidas
    [one] subida
   *[other] subidas
} · andar mais alto: { $highest } · { $thrones } { $thrones ->
    [0] tronos
    [one] trono
   *[other] tronos
}
button_story = Nome e história
button_solo_climb = Subida solo
tower_solo_about = suba o pagode lutando até o Tirano, { $style ->
    [short_saga] em uma Saga curta de três andares. Comece aqui.
    [saga] em uma Saga de nove andares.
   *[book] no estilo clássico.
}
button_group_climb = Subida em grupo
tower_group_about = a mesma Torre com amigos, todos lutando ao mesmo tempo, como aliados e rivais.
button_chances = Chances por andar
button_new_name = Inventar um nome

tower_lobby_title = ### No portão: { $count } de { $most } lutadores
tower_lobby_tower = Quem joga com a Torre é { $player }.
tower_lobby_rules = Regras da casa
way_saga = Saga em grupo
way_saga_about = Todos sobem nove andares ao mesmo tempo, emprestam dados e duelam pelo trono.
way_short_saga = Saga curta em grupo
way_short_saga_about = O mesmo, com três andares e o Tirano.
way_book_about = O jogo como foi escrito: um lutador por vez.
way_solo = Subida solo: { $style }
tower_bond_missing = { $bond } “{ $name }” não está aqui.
tower_bond_near = Se for { $name }, escolha abaixo.
tower_lobby_point = Indique um Aliado para ajudar ou um Rival para duelar
button_play_the_tower = Ser a Torre
tower_intro = ### O portão
tower_intro_rules = Regras da casa: { $rules }.

tower_fight_title = **Andar { $floor } · { $duel ->
    [true] duelo ·{" "}
   *[false] {""}
}troca { $exchange }**
tower_standing_title = **{ $name }** { $floor ->
    [0] está no portão
   *[other] está no andar { $floor }
}
tower_flashbacks_left = Lembranças restantes: { $flashbacks }
tower_floors_heading = **A torre** (Kung-Fu/Chi/Intuição)
tower_round_heading = **Rodada { $round }** (Kung-Fu/Chi/Intuição)
tower_queued = espera para enfrentar o Tirano
tower_against = **contra** { $foe }
tower_warlord_wounds = Andar { $floor } · o Tirano · { $kung_fu }/{ $chi }, Gu { $gu }
tower_status_standing = em pé
tower_status_broken = fora de combate
tower_status_dead = morreu
tower_status_left = saiu
tower_cancelled = anulada
tower_suggestion = Minha sugestão:
tower_suggested_scene =
    { $room }
    “{ $warning }”
tower_insight_menu = Uma caixa de Intuição restaura Kung-Fu ou Chi e anula a técnica do outro lado.
lesson_fight = A técnica define quantos dados você rola e quais faces acertam. Quem fica sem Kung-Fu ou sem Chi cai.
lesson_dice = Cada acerto marca uma caixa do inimigo. Jogue os dados um a um e descreva cada golpe, ou jogue a troca e descreva tudo de uma vez.
lesson_mark = Cada golpe que você leva custa uma caixa. Menos Kung-Fu dá menos dados, menos Chi dá menos acertos, e se um dos dois zerar você cai.
lesson_insight = A Intuição cura você e anula a técnica do inimigo. Ela raramente volta, então é melhor guardá-la para quando você estiver mal.
lesson_breakthrough = Números seguidos, como 2, 3 e 4, são uma ruptura. Ela vence um guardião na hora ou joga um lutador escada abaixo.
lesson_gu = Gu é feitiçaria: cada caixa permite ao inimigo copiar uma técnica que qualquer lutador já mostrou. A Intuição anula a cópia.
lesson_stairs = Cada escada leva a um guardião diferente, cuja peculiaridade muda uma regra da luta. Você só enfrenta um deles.
lesson_throne = Um lutador termina o jogo no trono. Quem reina vira o Tirano que os outros daqui terão de enfrentar em suas subidas.

tower_ask_move = a escada está livre.
tower_ask_duel = { $rival } é rival, e bloqueia a escada.
tower_ask_scene = crie a cena do andar { $floor }.
tower_ask_declare = escolha uma técnica para { $name }.
tower_ask_next_technique = que técnica { $name } vai usar em seguida?
tower_ask_next_climb = { $name } vai subir assim que chegar sua vez, com o texto que você escrever agora.
tower_plan_climb = Subir a escada
tower_ask_gu = gaste uma caixa de Gu para copiar uma técnica, ou ataque sem ela.
tower_ask_breakthrough = seus dados têm uma sequência. Ruptura contra { $foe }?
tower_ask_put = jogue um dado, ou todos de uma vez.
tower_ask_plan = os dados rolaram. Conte o seu lado da troca.
tower_ask_mark = { $name } leva um golpe. Marque uma caixa.
tower_ask_thrown = marque uma caixa: a ruptura ainda causa { $hits ->
    [0] { $hits } acertos
    [one] um acerto
   *[other] { $hits } acertos
}.
tower_ask_fall = { $name } está caindo. Recupere-se ou aceite.
tower_ask_challenge = o Tirano morreu. Duele com { $champion } pelo trono, ou desista.
tower_ask_epilogue = o trono está vazio. Tomá-lo ou ir embora?

tower_do_climb = Subir { $top ->
    [true] até o Tirano
   *[false] ao andar { $floor }
}
tower_do_duel = Duelar com { $name }
tower_do_wait = Esperar: passar a vez
tower_do_concede = Desistir
tower_do_flee = Fugir{ $group ->
    [true] : descer um andar
   *[false] {" "}da Torre
}
tower_do_attack = Ataque simples
tower_do_technique = { $dice } { $dice ->
    [0] dados
    [one] dado
   *[other] dados
}, { $chi ->
    [1] acerto 1
    [6] sem erro
   *[other] acerto 1–{ $chi }
}{ $insight ->
    [0] {""}
   *[other] , +{ $insight } Intuição
} · { $title }
tower_do_breakthrough = Ruptura: vencer este andar
tower_do_throw = Ruptura: cai { $floors } { $floors ->
    [1] andar
   *[other] andares
}, { $hits } { $hits ->
    [0] acertos
    [one] acerto
   *[other] acertos
}
tower_do_plan = { $bonus } · { $title }
tower_do_decline = Recusar: seguir lutando
tower_do_put = { $hit ->
    [true] Acerto
   *[false] Erro
}
tower_do_mark_kung_fu = Perder Kung-Fu: fica com { $left } { $left ->
    [0] dados
    [one] dado
   *[other] dados
}
tower_do_mark_chi = Perder Chi: acerta com { $left } ou menos
tower_do_mark_insight = Perder Intuição: fica com { $left }, sem cura
tower_seat_about = **Ser a Torre** faz de você os guardiões e o Tirano, no lugar do seu lutador. **Entrar** desfaz isso.
tower_do_mark_last = { $track }: zerar e { $saved ->
    [true] usar Intuição
   *[false] cair
}
tower_do_insight = Intuição: { $boxes ->
    [0] anular a técnica
   *[other] +{ $boxes } { $track }{ $cancels ->
        [true] , anula técnica
       *[false] {""}
    }
}
tower_do_flashback = Lembrança ({ $name }): curar tudo
tower_do_accept = Aceitar a queda
tower_do_reign = Reinar como Tirano
tower_do_abdicate = Abdicar
tower_do_scene = Criar a cena
tower_do_suggestion = Usar a sugestão
tower_do_no_scene = Ir direto à luta
tower_do_spend_insight = Gastar Intuição: curar ou anular
button_play_the_exchange = Jogar a troca
button_haunt = Ser meu espectro

order_mark = Marcar acertos
order_mark_ask = Marcar acertos: perguntar sempre
order_mark_advised = Marcar acertos: como o bot aconselhar
order_mark_kung_fu = Marcar acertos: no Kung-Fu
order_mark_chi = Marcar acertos: no Chi
order_mark_higher = Marcar acertos: na trilha mais alta
order_fall = Na queda
order_fall_ask = Na queda: perguntar sempre
order_fall_insight = Na queda: Intuição; Motivação, perguntar
order_fall_insight_then_drive = Na queda: Intuição, depois Motivação

order_gu_ask = Gu: perguntar sempre
order_gu_advised = Gu: como o bot aconselhar
order_gu_never = Gu: nunca
order_throw = A ruptura do Tirano
order_throw_ask = Ruptura: perguntar sempre
order_throw_advised = Ruptura: como o bot aconselhar
order_throw_never = Ruptura: nunca

button_prepare = Preparar andares
tower_prepare_panel =
    {"**"}Seus andares**
    Escreva um andar antes, ou deixe valer a minha cena, e nenhum lutador precisa esperar. O que você escreve fica em segredo até alguém chegar lá, e é guardado para seu próximo jogo como a Torre.
tower_prepared_floor = { $floor ->
    [9] O Tirano
   *[other] Andar { $floor }
}
tower_floor_unprepared = vou perguntar a você
tower_floor_stands = vale a cena do bot
tower_floor_written = **escrito**
tower_prepare_list = Escrever um andar
button_let_the_rest_stand = Usar as cenas do bot no resto
button_ask_for_the_rest = Perguntar no resto
button_play_guards = Ser os guardiões de um amigo
tower_guards_panel = Seu lutador está fora, mas você pode ser quem barra o caminho de um amigo. Você cria as cenas e luta como os guardiões dele, até a porta do Tirano.
button_take_guards = Barrar { $name }
button_give_guards_back = Parar de barrar { $name }
tower_guards_taken = { $player } { $takes ->
    [true] agora controla
   *[false] não controla mais
} os guardiões de { $name }.

tower_form_put = Um { $face }: { $hit ->
    [true] acerta
   *[false] erra
}
tower_field_put = { $hit ->
    [true] Como o golpe acerta?
   *[false] Como o golpe falha?
}
tower_form_last_blow = Um { $face }: o último golpe
tower_field_last_blow = Este golpe encerra a luta. Como ele é?
tower_form_exchange = A troca: { $hits } { $hits ->
    [0] acertos
    [one] acerto
   *[other] acertos
}, { $misses } { $misses ->
    [0] erros
    [one] erro
   *[other] erros
}
tower_field_exchange = Como você luta nesta troca?
tower_form_breakthrough = Ruptura
tower_field_breakthrough = Através do chão ou do teto?
tower_field_declare = Como você prepara sua técnica?
tower_field_gu = Como o guardião ataca, ou copia?
tower_field_insight = O que você vê, ou compreende?
tower_form_flashback = Lembrança: { $name }
tower_field_look = Qual é o seu visual ao entrar?
tower_field_drive = Que lembrança faz você seguir em frente?
tower_field_ally = O que você lembra do seu aliado?
tower_field_rival = O que você lembra do seu rival?
tower_form_epilogue = Epílogo
tower_field_reign = Que tipo de Tirano você se torna?
tower_field_abdicate = Para onde você vai, e o que deixa?
tower_form_fatality = Golpe final: { $foe }
tower_field_room = A sala
tower_field_warning = O aviso
tower_field_guard = Nome do guardião
tower_form_point = { $ally ->
    [true] Aliado
   *[false] Rival
}: { $name }

tower_rolled_off = A disputa de Intuição define a ordem: { $order }.
tower_met = Andar { $floor }{ $group ->
    [true] : { $name }
   *[false] {""}
}
tower_duel = { $throne ->
    [true] Pelo trono
   *[false] Rivais
}: { $name } contra { $foe }
tower_warning = **{ $name }:** “{ $words }”
tower_guarded_by = **{ $name }** barra o caminho.
tower_throne_room = A última porta não está trancada. { $name } subiu um dia estas mesmas escadas, e desde então espera ouvir passos.
tower_throne_warning = Já estive aí onde você está, e acreditava em cada palavra, assim como você.
tower_mirror_room = A última porta não está trancada. { $name } conquistou este trono um dia, e deixou algo sentado nele: a parte que mais o desejava. Ela tem o mesmo rosto, e não dorme desde então.
tower_mirror_warning = Você desceu as escadas e chamou isso de liberdade. Eu fiquei, e conheço cada golpe seu.
tower_meeting = **{ $name }** encontra **{ $other }**, { $ally ->
    [true] com quem tem uma aliança
   *[false] com quem tem uma rivalidade
}.
tower_signpost = Andar { $floor }: **{ $name }** contra { $foe }
tower_paired = **O trono está vazio.** Na disputa: { $pairs }.
tower_pair = { $name } contra { $foe }
tower_bye = { $name } avança sem lutar.
tower_climbed = { $name } sobe de volta ao andar { $floor }.
tower_waited = { $name } espera.
tower_conceded = { $name } desiste e deixa a torre.
tower_fled = { $name } foge { $group ->
    [true] escada abaixo.
   *[false] da torre.
}
tower_declared = { $name } { $gu ->
    [true] gasta Gu para copiar
   *[false] usa
} *{ $technique }* ({ $bonus }).
tower_rolled = { $name } rola { $faces }, { $chi ->
    [1] acertando com 1
    [6] só acertos
   *[other] acertando com 1–{ $chi }
}
tower_broke_through = **{ $name }** consegue uma ruptura contra { $foe }{ $hits ->
    [0] !
    [one] , com um acerto!
   *[other] , com { $hits } acertos!
}
tower_insight = { $name } gasta Intuição: { $effects }
tower_recovers = recupera { $boxes } de { $track }
tower_cancels = anula uma técnica
tower_averted = um golpe não chega a atingir { $name }
tower_flashback = **{ $name }** tem uma lembrança ({ $kind }) e se recupera por completo.
tower_beaten = **{ $name } cai.**
tower_fell = { $hits ->
    [0] {""}
    [one] Mais um golpe acerta.{" "}
   *[other] Mais { $hits } golpes acertam.{" "}
}**{ $name } { $dead ->
    [true] morre
   *[false] fica fora de combate
}** ao enfrentar { $foe }.
tower_fatality = { $name } dá o golpe final em { $foe }.
tower_dropped = { $name } despenca até { $floor ->
    [0] o portão
   *[other] o andar { $floor }
}.
tower_second_breath = { $name } ganha novo fôlego: { $boxes }.
tower_rose = { $name } se ergue dos mortos, como o espectro que guarda o andar { $floor }.
tower_helped = **{ $ally }** estende a mão, e **{ $name }** se levanta, sem um arranhão.
tower_lost_the_race = { $name } está muito abaixo e perdeu a corrida.
tower_reigns = **{ $name } toma o trono.**
tower_abdicates = **{ $name } deixa o trono vazio.**
tower_haunts = { $player } agora controla { $name }.
tower_pace_quick = O ritmo agora é rápido: uma troca inteira por vez.
tower_pace_die_by_die = O ritmo agora é dado a dado.

button_climb_again = Subir de novo
tower_end_reign = ### { $name } é o novo Tirano
tower_end_abdicate = ### { $name } conquistou a Torre e foi embora
tower_end_tower = ### A Torre segue de pé
tower_end_early = ### A subida ficou inacabada
tower_end_champion = A vitória é de **{ $name }**.
tower_end_dead = **{ $name }** morreu no andar { $floor }.
tower_end_broken = **{ $name }** jaz fora de combate no andar { $floor }.
tower_end_left = **{ $name }** saiu, após vencer { $cleared } de { $floors } andares.
tower_end_standing = **{ $name }** segue em pé, após vencer { $cleared } de { $floors } andares.
tower_end_deeds = { $exchanges } { $exchanges ->
    [0] trocas disputadas
    [one] troca disputada
   *[other] trocas disputadas
}, { $breakthroughs } { $breakthroughs ->
    [0] rupturas
    [one] ruptura
   *[other] rupturas
}.

tower_odds_title = **Próxima rolagem de { $name }**, com as caixas como estão
tower_odds_line = { $title }: { $dice } { $dice ->
    [0] dados
    [one] dado
   *[other] dados
}, média de acertos: { $hits }
tower_odds_run = { $chance } de ruptura
tower_estimate = **{ $name } vence { $wins }% ± { $margin }** de { $climbs } subidas solo simuladas.
tower_estimate_floor = Andar { $floor }: { $on_it } chegando lá, { $from_the_gate } desde o portão
tower_estimate_method = -# Jogadas como os botões em destaque aconselham. A margem é um intervalo de 95%.
map_fighter = Lutador { $number }
map_the_warlord = O Tirano
map_warlord = Kung-Fu { $kung_fu } · Chi { $chi } · Gu { $gu }
map_warlord_fallen = caiu
map_alt = Os { $floors ->
    [9] nove
   *[4] quatro
} andares do pagode. No topo, { $name }: { $wounds }.
map_undead = espectro
map_champion = campeão
hall_title = ### O hall da fama da Torre
hall_warlord = **{ $name }** ({ $player }) reina como Tirano.
hall_no_warlord = Nenhum campeão ocupa o trono.
hall_empty = Ninguém ainda. Tudo começa com uma subida solo.
hall_list_champions = Campeões
hall_list_highest = Maiores subidas
hall_list_fallen = Os caídos
hall_fighter = **{ $name }** ({ $player })
hall_reigned = { $who } tomou o trono.
hall_abdicated = { $who } venceu e foi embora.
hall_dead = { $who } morreu no andar { $floor }.
hall_broken = { $who } ficou fora de combate no andar { $floor }.
hall_left = { $who } saiu após o andar { $floor }.

tower_full = A torre comporta { $most } lutadores e já está cheia.
tower_group_needs_a_server = Ninguém mais poderia entrar em uma subida aqui. Abra-a em um servidor, ou faça uma subida solo com `/tower enter`.
tower_party_size = Uma subida precisa de 1 a { $most } lutadores. Toque em Entrar para trazer um.
tower_bad_levels = Kung-Fu, Chi e Intuição devem somar 9, com pelo menos 1 em cada; aqui são { $kung_fu }, { $chi } e { $insight }.
tower_bad_bonus = Os bônus de uma técnica devem somar 3; estes somam { $total }.
tower_rival_first = Há um rival neste andar, e o duelo vem primeiro.
tower_no_rival = Não há rival neste andar para duelar.
tower_wait_alone = Não há por quem esperar.
tower_stalling = Todos já enrolaram na sua vez: alguém precisa rolar dados antes de qualquer nova espera ou fuga.
tower_not_your_technique = Essa técnica não pode ser declarada aqui.
tower_no_flight = Um desafiante só pode fugir do lado da Torre, e só antes da primeira rolagem.
tower_no_runs = Os dados não têm as sequências para essa ruptura.
tower_no_die = Esse dado já foi usado, ou não está na rolagem.
tower_no_box = Essa trilha não tem caixa livre.
tower_no_insight = Não resta Intuição.
tower_insight_track = A Intuição restaura Kung-Fu ou Chi.
tower_insight_empty_track = Na queda, a Intuição deve restaurar a trilha vazia.
tower_insight_idle = A Intuição não recuperaria caixas nem anularia uma técnica.
tower_no_flashbacks = O lado da Torre não tem lembranças.
tower_flashback_used = Essa lembrança já foi usada.
tower_flashback_not_now = Essa lembrança não pode ser usada aqui e agora.
tower_flashback_unhurt = Uma lembrança precisa de uma caixa marcada para restaurar.
tower_finish_the_fight = Há uma luta a terminar antes de subir. `/game status` traz o cartão dela para baixo.
tower_not_your_undead = Só o jogador do lutador morto pode assumir esse lugar.
tower_point_gone = Esse lutador saiu da sala.
tower_point_self = Escolha um lutador que não seja o seu.
tower_correctable = Na Torre, o Mestre pode corrigir Kung-Fu, Chi ou Intuição.
tower_not_the_tower = Só quem joga com a Torre pode preparar os andares.
tower_not_out = Isso é para um jogador cujo lutador não está mais em pé.
tower_no_guards_left = Esse lutador não tem mais guardiões pela frente.
tower_which_foe = A Torre está em várias lutas. **Lugares**, no Painel do Mestre, lista os inimigos de cada lutador.
tower_no_such_fight = { $name } não tem turno aberto nem está em luta.
tower_not_here = O jogo daqui não é uma subida da Torre.
