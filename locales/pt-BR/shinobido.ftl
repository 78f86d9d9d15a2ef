shinobi_name = Shinobido
shinobi_character = shinobi
shinobi_characters = shinobi
shinobi_list_command = `/shinobi list`
attribute_intellect = Intelecto
attribute_wits = Astúcia
attribute_strength = Força
attribute_agility = Agilidade
attribute_tenacity = Tenacidade
attribute_charisma = Carisma
wound_bruising = leve
wound_lethal = grave
technique_strike = golpe
technique_ambush = emboscada
technique_ward = barreira
term_weapon = arma
term_technique = técnica
term_specialty = especialidade
term_bravo = Bravo
term_modifier = modificador
term_defense = Defesa
term_ward = barreira
term_rank = nível
term_damage = dano
term_surge = surto
term_difficulty = dificuldade
term_opposed = { $attribute } do oponente
term_group = grupo
term_ki = Ki
term_aid = ajuda
term_exposed = exposição
term_hindered = estorvo
term_fatigue = cansaço
shinobi_bruising_wounds = Ferimentos leves
shinobi_lethal_wounds = Ferimentos graves
shinobi_value_focus = Foco
shinobi_value_defense = Defesa
shinobi_value_bruising = ferimentos leves
shinobi_value_lethal = ferimentos graves
shinobi_title = Batalha de Shinobido de { $host }
shinobi_bare_hands = Mãos nuas
field_weapon = Arma
field_specialty = Especialidade

shinobi_bad_attribute = Cada atributo deve ser de 1 a 8.
shinobi_bad_points = Um jogador distribui 16 pontos, de 1 a 5 por atributo; esta ficha tem { $total } no total.
shinobi_bad_weapon = O bônus de uma arma é 0 ou 1 para jogadores, e no máximo 3 para o Mestre.
shinobi_bad_cost = Uma técnica custa de 1 a 4 de Foco.
shinobi_bad_attack_attribute = Uma técnica ataca com Agilidade, Intelecto, Astúcia ou Carisma.
shinobi_too_much = Uma ficha tem no máximo 3 especialidades, 3 armas e 4 técnicas.
shinobi_dying = { $name } está morrendo e não pode entrar em batalha. Um descanso cura, se a história permitir.
shinobi_gm_sheet = { $name } é personagem de Mestre, e entra pelo **Painel do Mestre**.
shinobi_full = Uma batalha comporta no máximo { $most } shinobi, contando os inimigos e quem já saiu.
shinobi_one_side = Uma batalha precisa de pelo menos dois lados. Adicione um inimigo, ou peça que alguém entre ou mude de lado.
shinobi_not_in_battle = Ninguém na batalha se chama "{ $name }".
shinobi_entered = Esse shinobi já entrou na batalha.
shinobi_join_between_turns = Um ataque aguarda resposta. Entre assim que isso se resolver.
shinobi_correct_between_turns = Um ataque aguarda resposta. Faça isso assim que ele se resolver.
shinobi_bravo_outsider = Só o Mestre, ou alguém na batalha, pode dar um Bravo.
shinobi_bravo_self = O aplauso tem de vir de outra pessoa.
shinobi_bravo_held = Esse shinobi já tem um Bravo.
shinobi_draw_length = Uma carga indica uma quantidade por pilha, e há { $piles }.
shinobi_forbidden_pile = Essa pilha é anterior à entrada deste shinobi, que não pode puxar dela.
shinobi_piles_emptied = Alguém pegou esse Foco antes, e não sobrou nada para a carga.
shinobi_pile_too_small = Uma das pilhas não tem tanto assim.
shinobi_draw_size = Uma carga puxa de 1 a { $rating } de Foco.
shinobi_not_a_ward = Essa técnica não é uma barreira.
shinobi_ward_attack = Uma barreira não ataca.
shinobi_ally = Os dois estão do mesmo lado.
shinobi_late_ambush = Uma emboscada só vale no primeiro turno de um shinobi.
shinobi_not_on_sheet = Isso não está na ficha.
shinobi_unknown_gear = Nada na ficha se chama "{ $name }".
shinobi_weapon_and_technique = Um ataque usa uma arma ou uma técnica, não as duas.
shinobi_cannot_pay = Isso custa { $cost } de Foco, e só há { $focus }.
shinobi_bad_modifier = Um modificador é um número inteiro de −10 a +10.
shinobi_correctable = Em Shinobido, o Mestre pode corrigir Foco, Defesa e ferimentos leves ou graves.
shinobi_none = Você ainda não tem shinobi aqui. `/shinobi create` cria um.
shinobi_which = Diga qual shinobi rola, com a opção name: { $names }.
shinobi_no_such_specialty = { $name } não tem a especialidade { $wanted }.
shinobi_no_such_foe = Nenhum inimigo, e nenhuma ficha sua, se chama { $name }.
shinobi_role_of_a_player = Só um personagem do Mestre pode ser lacaio ou chefe.
shinobi_needs_tactics = Isso exige a regra da casa **táticas**, e esta batalha é clássica.
shinobi_minion_charge = Um lacaio não pode puxar das pilhas.
shinobi_guarded = Alguém protege esse alvo, e deve ser atacado no lugar dele.
shinobi_support_attack = Essa técnica é para um aliado, e não ataca.
shinobi_not_a_support = Essa técnica não é proteção nem tratamento.
shinobi_not_an_ally = Isso é para um aliado que esteja em pé.
shinobi_quick_already = Cada turno tem uma ação rápida, e a deste já foi usada.
shinobi_cannot_guard = A proteção é para outra pessoa, e nenhuma das duas pode já estar protegendo ou protegida.
shinobi_nothing_to_mend = Não há ferimento que isto possa curar.
shinobi_hinder_the_leader = Um grupo ataca como um só. Atrapalhe o lacaio que o lidera.
shinobi_cannot_rally = Só dá para reerguer um aliado caído, uma vez por batalha. Lacaios e chefes não podem ser reerguidos.
shinobi_rally_attribute = Reerguer exige Carisma.
shinobi_no_objective = Este lado não tem objetivo.
shinobi_goal_needs_a_player = O objetivo é para o lado dos jogadores, e esta batalha não tem nenhum.
shinobi_goal_needs_a_boss = O objetivo é derrubar o chefe, e não há chefe. Adicione um ou escolha outro objetivo.
shinobi_side_is_out = Esse lado não tem ninguém em pé.
shinobi_no_battle = Não há batalha aqui. `/battle start` abre uma.

shinobi_career = { $battles } { $battles ->
    [0] batalhas
    [one] batalha
   *[other] batalhas
} · { $won } { $won ->
    [0] vitórias
    [one] vitória
   *[other] vitórias
}
shinobi_form_create = Novo shinobi
shinobi_hint_specialty = Opcional: telhados, venenos, falsificação…
shinobi_own_specialties = As suas: { $names }
shinobi_ratings = Vida { $health } · Foco { $focus }
shinobi_gms = personagem de Mestre
shinobi_specialties = Especialidades: { $names }
shinobi_edge = +{ $bonus } para acertar, { $wound }
shinobi_art = { $kind }, { $cost } de Foco
shinobi_harm = { $wound }, com { $attribute }
shinobi_edit_main = -# Cada mudança é salva na hora. Para lutar, vá ao **Início**.
shinobi_editing = Editando **{ $name }**.
shinobi_raise = { $gm ->
    [true] Definir
   *[false] Aumentar
} { $name }
shinobi_edit_attribute = { $gm ->
    [true] Definir **{ $name }** como:
   *[false] De onde sai o ponto para **{ $name }**?
}
shinobi_take_from = Tirar de { $name }
shinobi_attribute_list = Mudar um atributo
shinobi_gear_list = Mudar uma arma ou técnica
shinobi_price_list = Tipo e custo
shinobi_harm_list = Ferimento e atributo
button_specialties = Nome e especialidades
button_add_weapon = Adicionar arma
button_add_technique = Adicionar técnica
button_remove = Remover
button_gm_sheet = { $gm ->
    [true] Tornar ficha de jogador
   *[false] Tornar ficha de Mestre
}

shinobi_lobby_title = ### Antes da batalha: { $count } de { $most } shinobi
shinobi_lobby_gm = Quem mestra é { $gm }.
shinobi_lobby_no_foes = Se nenhum inimigo for adicionado, cada jogador recebe um à sua altura.
way_squad_battle = Batalha de esquadrão
way_squad_battle_about = Um lado inteiro age de uma vez, com proteções, manobras e pilhas que transbordam.
way_battle_by_the_book_about = Um turno por vez, e todos contra todos, a menos que escolham lados.
shinobi_one_house_rule = { $sides ->
    [true] por lados, sem táticas
   *[false] um por vez, com táticas
}
shinobi_sides_about = { $on ->
    [true] Um lado inteiro age de uma vez, em qualquer ordem.
   *[false] Os shinobi agem um por vez.
}
button_by_sides = { $on ->
    [true] Lutar um por vez
   *[false] Lutar por lados
}
button_fight_by_sides = Lutar por lados
shinobi_intro = ### A batalha
shinobi_own_side = lado próprio
shinobi_alone = por conta própria
shinobi_side = Lado: { $side }
shinobi_side_list = Escolha seu lado (opcional)
button_battle = Batalha
shinobi_about = ninjas disputam o Ki que gastam, contra amigos ou o bot.
button_add_own_foe = Adicionar inimigo meu
shinobi_modifier_list = Facilitar ou dificultar a rolagem do turno
shinobi_modifier_option = { $by } na rolagem
shinobi_foe_list = Adicionar inimigo
button_be_the_gm = Ser o Mestre
button_one_squad = Jogadores no mesmo lado
button_drop_foes = Remover os inimigos

shinobi_round = Rodada { $round }
shinobi_status_standing = em pé
shinobi_status_down = no chão
shinobi_status_withdrawn = recuou
shinobi_health = Vida { $boxes }
shinobi_bruising = { $count } { $count ->
    [0] leves
    [one] leve
   *[other] leves
}
shinobi_lethal = { $count } { $count ->
    [0] graves
    [one] grave
   *[other] graves
}
shinobi_holds_bravo = Bravo +1
shinobi_under_attack = **sob ataque**
shinobi_surging = em Surto Heroico
shinobi_stats = Defesa { $defense } · Foco { $focus }
shinobi_pile = **Pilha de Ki { $number }:** { $count ->
    [0] vazia
   *[other] { $beads }
} · para { $who }
shinobi_pile_everyone = todos
shinobi_pile_nobody = ninguém em pé
shinobi_pile_also = os de cima{ $none ->
    [true] {""}
   *[false] , e { $names }
}
shinobi_modifier_set = Modificador do Mestre neste turno: { $by }
shinobi_ask_turn = é a vez de { $name }.
shinobi_ask_plan = o que { $name } fará no próximo turno?
shinobi_ask_answer = { $foe } ataca { $name }: erguer uma barreira ou aceitar o ataque?
shinobi_ask_fall = { $name } vai cair. Um Surto Heroico pode evitar a queda, mas torna grave todo ferimento seguinte.
shinobi_whom = **{ $means }**: contra quem?
shinobi_stunt_menu = Que atributo a manobra testa? A mesa diz o que ela consegue.
lesson_battle = Escolha um ataque e descreva; depois os dados rolam. Cada acerto pode custar vida, e sem vida o shinobi cai.
lesson_ki = O Foco gasto fica na pilha de Ki. Qualquer um pode fazer carga dela, amigo ou inimigo.
lesson_ki_with_tactics = O Foco gasto fica na pilha de Ki, para amigo ou inimigo puxar. Com 6 ela transborda, e o próximo a atacar toma tudo para um golpe arrasador.
lesson_ward = Uma barreira gasta Foco para dificultar só este ataque.
shinobi_split_menu = Puxe até { $rating } de Foco das pilhas ao seu alcance.
shinobi_split_list = Escolha o que puxar
shinobi_one_more = Mais um da pilha { $pile }
shinobi_from_pile = { $amount } da pilha { $pile }
shinobi_specialty = +1 com especialidade · { $name }
shinobi_specialty_named = Esta rolagem tem +1 por **{ $name }**.
shinobi_do_attack = { $varies ->
    [true] Até { $chance }
   *[false] Acerto { $chance }
}{ $cost ->
    [0] {""}
   *[other] , { $cost } Foco
} · { $kind ->
    [ambush] Emboscada:{" "}
    [bind] Amarra:{" "}
    [sweep] Varredura:{" "}
    [drain] Dreno:{" "}
   *[false] {""}
}{ $name }
shinobi_do_target = Acerto { $chance }, vida { $boxes } · { $name }
shinobi_do_charge = Carga: { $total } de Foco
shinobi_do_split = Carregar de outro jeito
shinobi_do_stunt = Manobra
shinobi_do_pass = Passar
shinobi_do_withdraw = Recuar
shinobi_do_ward = Barreira, { $cost } Foco: risco { $chance } · { $name }
shinobi_do_accept = Aceitar: risco { $chance }
shinobi_do_surge = Surto: { $chance } de resistir
shinobi_do_go_down = Aceitar a queda
button_bravo = Bravo
order_ward = Barreiras
order_ward_ask = Barreiras: perguntar sempre
order_ward_advised = Barreiras: se o bot aconselhar
order_ward_never = Barreiras: nunca
order_ward_with = Barreiras: sempre { $name }
order_surge = Surto
order_surge_ask = Surto: perguntar
order_surge_always = Surto: sempre
order_surge_never = Surto: nunca
shinobi_form_attack = { $means } contra { $target }
shinobi_form_stunt = Manobra de { $attribute }
shinobi_form_surge = Surto Heroico
shinobi_field_describe = Descreva. Os dados vêm depois.

shinobi_sum = verde { $green } − vermelho { $red }{ $terms } = { $total }
shinobi_outcome = { $success ->
    [true] **Sucesso**
   *[false] **Falha**
}{ $steps ->
    [0] {""}
    [one] , com 1 grau dramático
   *[other] , com { $steps } graus dramáticos
}
shinobi_check_list = Rolar um teste
shinobi_form_check = Teste de { $attribute }
shinobi_field_specialty = Especialidade que sirva aqui (+1)
shinobi_field_modifier = Modificador
shinobi_hint_modifier = De -10 (difícil) a +10 (fácil)
shinobi_check = **{ $name }** faz um teste
shinobi_initiative = A Astúcia define a ordem: { $order }.
shinobi_joined = **{ $name }** entra na batalha, e a pilha de Ki { $pile } se abre.
shinobi_attacked = **{ $name }** { $ambush ->
    [true] embosca
   *[false] ataca
} { $target } { $bare ->
    [true] de mãos nuas
   *[false] com *{ $with }*
}{ $cost ->
    [0] .
   *[other] , por { $cost } de Foco.
}
shinobi_side_up = Lado da vez: { $side }.
shinobi_reaches = O ataque de { $name } alcança { $target }.
shinobi_forestalled = { $target } cai antes de o ataque chegar, então { $name } escolhe de novo.
shinobi_using = Especialidade: { $name }.
shinobi_alert = { $name } { $success ->
    [true] percebe a tempo
   *[false] **não percebe a tempo**
}
shinobi_warded = **{ $name }** ergue a barreira *{ $with }*, por { $cost } de Foco.
shinobi_attack_roll = { $success ->
    [true] **Acerto**
   *[false] **Erro**
}
shinobi_attack_roll_by = **{ $name } { $success ->
    [true] acerta
   *[false] erra
}**
shinobi_soak = **sem um arranhão**
shinobi_wounded = **{ $name } sofre { $count } { $count ->
    [one] ferimento { $wound }
   *[other] ferimentos { $wound }s
}**
shinobi_wounds_sum = Ferimentos: 1, { $extras }
sum_of_attack = Ataque
sum_of_soak = Absorção
sum_of_alertness = Astúcia
sum_of_morale = Moral
shinobi_from_attack = +{ $extra } pelo ataque
shinobi_from_soak = +{ $extra } pela absorção
shinobi_surged = **{ $name }** tenta um Surto Heroico.
shinobi_surge_roll = { $success ->
    [true] **Ainda em pé**
   *[false] **Não bastou**
}
shinobi_stunt = **{ $name }** tenta uma manobra.
shinobi_down = **{ $name } cai.**
shinobi_charged = **{ $name }** faz uma carga de { $total } de Foco.
shinobi_passed = { $name } passa a vez.
shinobi_withdrew = **{ $name }** recua da batalha.
shinobi_bravo = { $by } grita Bravo! { $name } tem +1 na próxima rolagem de ataque.
shinobi_modified = O Mestre dá à rolagem de { $name } um modificador de { $by }.
shinobi_won = **A vitória fica com { $side }.**
button_fight_again = Lutar de novo
shinobi_end_won = ### Vitória para { $side }, na rodada { $rounds }
shinobi_end_early = ### A batalha ficou inacabada
shinobi_end_wounds = { $count } { $count ->
    [0] ferimentos graves
    [one] ferimento grave
   *[other] ferimentos graves
}{ $dying ->
    [true] : morrendo
   *[false] {""}
}
shinobi_end_rest = Os ferimentos leves somem e o Foco volta. Os graves ficam até você usar **Descansar**, em Meus personagens.

shinobi_odds_title = **{ $name } contra { $target }**
shinobi_odds = { $ward ->
    [0] {""}
   *[other] contra barreira de { $ward },{" "}
}{ $chance } de acerto, média de ferimentos: { $wounds }
shinobi_chronicle_title = A batalha de { $names }

shinobi_drop_technique_ask = Descartar **{ $name }**? O que você escreveu sobre ela também se perde.
side_cranes = Garças
side_foxes = Raposas
side_moths = Mariposas
side_foes = Inimigos
