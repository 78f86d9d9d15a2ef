technique_guard = proteção
technique_mend = tratamento
technique_bind = amarra
technique_sweep = varredura
technique_drain = dreno
technique_guard_effect = protege um aliado de ataques, com +{ $cost } de Defesa
technique_mend_effect = cura { $cost } { $cost ->
    [0] ferimentos
    [one] ferimento
   *[other] ferimentos
}
technique_bind_effect = um acerto tira { $cost } do próximo ataque do alvo
technique_sweep_effect = ataca um lado inteiro
technique_drain_effect = um acerto rouba até { $cost } de Foco
tactics_price_list = Ou um tipo para batalhas com táticas
role_minion = lacaio
role_boss = chefe
button_role = Tornar { $role }
button_no_role = Tornar inimigo comum

goal_none = ser o último lado em pé
goal_fell_the_boss = derrubar o chefe
goal_hold_out = resistir por { $rounds } { $rounds ->
    [0] rodadas
    [one] rodada
   *[other] rodadas
}
goal_objective = avançar { $steps } { $steps ->
    [0] passos
    [one] passo
   *[other] passos
} com manobras
goal_progress = { $steps } até agora
goal_of_a_side = **Objetivo** para { $side }: { $goal }
goal_met = **O objetivo foi cumprido.**
tactics_limit = Nesta rodada, um acerto que não toma Ki causa no máximo { $most } { $most ->
    [0] ferimentos
    [one] ferimento
   *[other] ferimentos
}.
tactics_fatigue = Todos estão se cansando: todo ataque tem +{ $bonus }.
tactics_brimming = **transbordando**
tactics_minions_left = { $count ->
    [0] { $count } lacaios
    [one] O último lacaio
   *[other] { $count } lacaios
}
tactics_guarded_by = sob proteção de { $name }
tactics_exposed = exposição +{ $by }
tactics_hindered = estorvo −{ $by }
tactics_aided = ajuda +{ $by }

tactics_ask_after_quick = ainda é a vez de { $name }.
tactics_hint_seize = Uma pilha transborda. Ataque agora para tomá-la: +{ $bonus } para acertar e { $wounds } ferimentos a mais.
tactics_hint_quick = Uma ação rápida não gasta o seu turno.
tactics_do_draw = Puxar { $total } de Foco e agir
tactics_do_support = Rápida, { $cost } Foco: { $guard ->
    [true] proteger
   *[false] tratar
} { $whom }
tactics_an_ally = um aliado
tactics_for_whom = **{ $means }**: para quem?
tactics_do_ally = Vida { $boxes } · { $name }
tactics_form_support = { $means } para { $whom }
aim_menu = Para que serve a manobra? Cada grau dramático soma 1 ao efeito.
aim_list = Escolha o efeito
aim_attribute_menu = **{ $aim }.** { $effect } Que atributo ela testa?
aim_expose = Expor { $name }
aim_hinder = Atrapalhar { $name }
aim_aid = Ajudar { $name }
aim_rally = Reerguer { $name }
aim_advance = Avançar rumo ao objetivo
aim_none = Outro efeito
aim_expose_effect = Todo ataque contra o alvo tem +{ $least }, até o próximo turno dele.
aim_hinder_effect = O próximo ataque do alvo tem −{ $least }.
aim_aid_effect = O próximo ataque do aliado tem +{ $least }.
aim_rally_effect = O aliado se levanta, com { $least } de vida.
aim_advance_effect = Avança { $least } { $least ->
    [0] passos
    [one] passo
   *[other] passos
}.
aim_none_effect = A mesa diz o que ela consegue.

tactics_drew = { $name } puxa { $amount } de Foco.
tactics_seized = **{ $name } toma a pilha que transborda**, com todos os { $amount } de Ki.
tactics_guarded = **{ $name }** protege { $whom } com *{ $with }*, por { $cost } de Foco.
tactics_mended = { $own ->
    [true] **{ $name }** se trata com *{ $with }*, por { $cost } de Foco.
   *[false] **{ $name }** trata { $whom } com *{ $with }*, por { $cost } de Foco.
}
tactics_swept = A varredura alcança { $name }.
tactics_bound = A amarra prende { $name }, com −{ $by } no próximo ataque
tactics_drained = { $name } drena { $amount } de Foco de { $whom }
tactics_reinforced = { $name } entra na batalha.
tactics_morale = { $name } { $success ->
    [true] aguenta firme.
   *[false] **debanda**.
}
tactics_from_ki = +{ $extra } pelo Ki
tactics_wounded_at_most = O limite desta rodada reduz os ferimentos
aim_tried = **{ $name }** { $aim ->
    [expose] tenta expor { $target }.
    [hinder] tenta atrapalhar { $target }.
    [aid] tenta ajudar { $target }.
    [rally] tenta reerguer { $target }.
   *[advance] tenta avançar rumo ao objetivo.
}
aim_exposed = { $name } sofre **exposição**: os ataques que receber têm +{ $by }.
aim_hindered = { $name } sofre **estorvo**: seu próximo ataque tem −{ $by }.
aim_aided = { $name } recebe **ajuda**: seu próximo ataque tem +{ $by }.
aim_rallied = **{ $name } se levanta**, com { $by } de vida.
aim_advanced = O objetivo fica { $by } { $by ->
    [0] passos
    [one] passo
   *[other] passos
} mais perto.

button_encounter = Inimigos e objetivos
button_tactics = { $on ->
    [true] Desativar táticas
   *[false] Ativar táticas
}
button_name_sides = Nomear os lados
button_keep_encounter = Guardar este encontro
encounter_panel = ### Painel do Mestre: inimigos e objetivos
encounter_tactics = { $on ->
    [true] Táticas ativas: proteções, manobras com efeitos, pilhas que transbordam, lacaios e chefes.
   *[false] Táticas desativadas.
}
encounter_foes = **Inimigos:** { $none ->
    [true] nenhum ainda.
   *[false] { $names }.
}
encounter_goal = **Objetivo:** { $goal }.
encounter_goal_option = Objetivo: { $goal }
encounter_goal_list = Escolha um objetivo
encounter_copies = { $copies ->
    [one] { $name }
   *[other] { $copies } × { $name }
}
encounter_copies_list = { $copies } por toque: mudar, ou ocultar inimigos
encounter_at_a_press = Adicionar { $copies } por toque
encounter_own_foe = Uma das fichas do Mestre
encounter_kept_list = Usar um encontro guardado
encounter_forget = Esquecer: { $name }
encounter_gone = Você não tem mais esse encontro.
encounters_full = Você guardou { $most } encontros, que é o máximo. Esqueça um antes.
encounter_too_late = Isso é para uma batalha em preparação.
hint_encounter_name = Vigias da ponte
field_side_name = Um nome para { $side }
hint_side_name = Deixe em branco para usar o nome de sempre.
threat_easy = **Ameaça: fácil.** Os jogadores devem vencer com pouco risco.
threat_even = **Ameaça: equilibrada.** Os jogadores vencem cerca de duas em cada três lutas assim.
threat_hard = **Ameaça: difícil.** Os jogadores podem muito bem perder.
threat_deadly = **Ameaça: mortal.** O mais provável é os jogadores perderem.

button_rulings = Ferir, curar, arbitrar
ruling_panel =
    {"### "}Decisões do Mestre
    -# Fazem parte da história. Não marcam o jogo como corrigido.
ruling_none = Nenhuma decisão alcança esse personagem agora: ele está fora da batalha, ou um ataque aguarda resposta.
ruling_whom_list = Escolha um personagem
ruling_end_list = Encerrar a batalha ou revelar um inimigo
ruling_health = Vida { $boxes }
button_wound = { $count } { $count ->
    [one] ferimento { $wound }
   *[other] ferimentos { $wound }s
}
button_heal = Curar { $count }
button_fell = Derrubar
button_rout = Afugentar
ruling_victory = Vitória para { $side }
ruling_surrender = Os outros se rendem perante { $side }
ruling_escape = Os outros escapam, deixando { $side }
ruled_wound = **{ $name } sofre { $count } { $count ->
    [one] ferimento { $wound }
   *[other] ferimentos { $wound }s
}.**
ruled_heal = { $name } recupera { $count } de vida.
ruled_fell = Um golpe que ninguém poderia deter atinge { $name }.
ruled_rout = { $name } perde a coragem.
ruled_victory = O Mestre dá a batalha por encerrada.
ruled_surrender = Os outros depõem as armas perante { $side }.
ruled_escape = Os outros escapam, deixando { $side } para trás.

button_wait_for_the_gm = { $on ->
    [true] Rolar na hora
   *[false] Dados esperam o Mestre
}
button_roll_as_it_is = Rolar como está
judging_about = { $on ->
    [true] -# Uma ação descrita espera o Mestre, que pode dar um bônus à rolagem.
   *[false] -# Os dados rolam na hora. Eles também podem esperar o bônus do Mestre por uma boa descrição, o que é mais lento.
}
judging_waiting = Os dados de { $names } esperam o Mestre.
judging_ask = quanto vale a descrição de { $name }?
judging_a_check = o teste
judging_described = **{ $name }** se prepara: { $what }.
judging_judged = O Mestre dá **{ $by }** a { $name } por isso.
judging_lapsed = O momento da ação de { $name } passou.

encounter_allies = **Do lado dos jogadores:** { $names }.
encounter_forget_ask = Esquecer o encontro **{ $name }**? Não dá para desfazer.
encounter_name_taken = Você já guardou um encontro chamado { $name }. Escolha outro nome, ou esqueça aquele antes.
