button_mission = Missão
mission_about = a história de um esquadrão ninja em cenas, testes e batalhas, conduzida pelo bot ou por um amigo.
mission_thread = Missão de Shinobido de { $host }
mission_untitled = Uma missão
mission_the_squad = o esquadrão
mission_career = { $missions } { $missions ->
    [0] missões
    [one] missão
   *[other] missões
} · { $done } { $done ->
    [0] cumpridas
    [one] cumprida
   *[other] cumpridas
}
mission_success = Missão cumprida
mission_mixed = Cumprida, mas custou caro
mission_failure = Missão fracassada
difficulty_easy = fácil
difficulty_ordinary = normal
difficulty_tricky = complicado
difficulty_hard = difícil
difficulty_daunting = assustador
difficulty_desperate = desesperador

mission_lobby_squad = **O esquadrão:** { $count } de { $most }
mission_lobby_gm = { $bot ->
    [true] O bot é o Mestre.
   *[false] Quem mestra é { $gm }.
}
button_write_my_own = Criar minha missão
mission_own_about = Você é o Mestre, com seu próprio título, instruções e cenas.
mission_written_list = Escolha uma missão
field_title = Título
field_briefing = As instruções
hint_briefing = Quem envia o esquadrão, para onde e por quê?

mission_against = contra { $attribute } { $value }
mission_stakes = **Em jogo:** { $stakes }
mission_any_approach = cada um do seu jeito
mission_open_check = **Um teste**: { $what }. Falta rolar: { $names }.
mission_muster = Uma batalha está sendo preparada.
mission_risk = falhar custa um ferimento { $wound }
button_roll = Rolar
mission_do_roll = { $own ->
    [true] Do meu jeito:
   *[false] Rolar
} { $attribute } · { $chance }
mission_own_way = Do meu jeito
lesson_check = Cada um rola uma vez, e o esquadrão passa se metade tiver sucesso. A história segue de qualquer forma.
mission_ask_roll = { $choice ->
    [true] como { $name } vai agir?
   *[false] { $name } tem um teste para rolar.
}
mission_ask_gm = { $first ->
    [true] crie a primeira cena.
   *[false] o que acontece agora?
}
mission_ask_foes = quem o esquadrão enfrenta?
mission_unfinished = A missão ficou inacabada
mission_tally = { $scenes } { $scenes ->
    [0] cenas
    [one] cena
   *[other] cenas
}, { $battles } { $battles ->
    [0] batalhas
    [one] batalha
   *[other] batalhas
}
mission_unhurt = sem ferimentos duradouros
mission_left_early = saiu antes do fim
button_another_mission = Outra missão

button_desk = Painel do Mestre
button_onward = Seguir o roteiro
button_scene = Criar uma cena
button_ask_check = Pedir um teste
button_muster = Iniciar batalha
button_fight_in_turns = Lutar um por vez
button_call_off = Suspender
button_squad = Esquadrão
button_allow_rest = Permitir descanso
button_end_mission = Encerrar a missão
button_hand_mission_to_bot = Deixar o bot mestrar
button_take_over = Assumir como Mestre
button_leave_mission = Sair da missão
field_scene = O que o esquadrão encontra?
hint_scene_title = Opcional. Dá título a um capítulo da crônica.
field_ending = Como termina?
hint_ending = Opcional. São as últimas palavras da crônica.
mission_end_ask = Como foi a missão? Isto a encerra para todos{ $battle ->
    [true] , junto com a batalha.
   *[false] .
}
mission_leave_ask = Sair desta missão de vez? Os outros continuam, e os ferimentos graves do seu shinobi vão para a ficha quando ela acabar.
mission_squad_is_empty = O esquadrão ainda não partiu, ou já foi todo para casa.
asking_panel = ### Um teste de { $test }
asking_attribute_list = O atributo
asking_difficulty_list = A dificuldade
asking_who_list = Quem rola
asking_against_list = Quem se opõe
asking_everyone = O esquadrão todo
asking_toggle = { $all ->
    [true] Só
   *[false] { $asked ->
        [true] Tirar
       *[false] Incluir
    }
} { $name }
asking_unopposed = Sem oposição
asking_against = Contra: { $name }
asking_secret = -# Um teste secreto é rolado na hora, e só o Mestre o vê. A mesa o vê no fim da missão, no registro e na crônica.
button_ask_now = { $secret ->
    [true] Rolar em segredo
   *[false] Pedir o teste
}
button_secrecy = { $secret ->
    [true] Tornar aberto
   *[false] Tornar secreto
}
field_stakes = O que está em jogo
hint_stakes = Opcional: se falhar, os vigias acordam.
mission_secret_title = **Um teste secreto**

mission_briefing = As instruções
mission_scene = Cena { $number }
mission_asked = **Um teste** para { $names }: { $test }.
mission_opponent = Quem se opõe é { $name }.
mission_tried = **{ $name }**: { $way }.
mission_rolled = **{ $name }** { $own ->
    [true] faz do seu jeito, com
   *[false] rola
} { $attribute }.
mission_rolled_in_secret = Sem o esquadrão saber, o Mestre rola um teste.
mission_settled = { $passed ->
    [true] **O esquadrão passa no teste**
   *[false] **O esquadrão falha no teste**
}, com { $successes } { $successes ->
    [0] sucessos
    [one] sucesso
   *[other] sucessos
} em { $rolls }.
mission_checks_called_off = O Mestre suspende o teste.
mission_rested = **O esquadrão descansa**, e todos os ferimentos saram.
mission_muster_called_off = No fim das contas, não haverá batalha.
mission_engaged = **Batalha!** O esquadrão enfrenta { $foes }.
mission_joined = **{ $name }** entra no esquadrão.
mission_left = **{ $name }** sai da missão.
mission_ended = **{ $outcome }.**

mission_full = Uma missão comporta { $most } personagens do início ao fim, e já chegou a isso.
mission_not_here = Não há missão aqui. `/mission start` abre uma.
mission_bot_is_the_gm = O bot está mestrando esta missão. **Assumir como Mestre**, em **Mais** e depois **A mesa**, passa as ferramentas dele para você.
mission_already_the_gm = Você já é o Mestre.
mission_not_written = O bot só mestra missões prontas, e esta é criação do Mestre.
mission_secret_is_the_gms = Só o Mestre da missão pode rolar em segredo.
mission_nobody_to_roll = Ninguém tem rolagem a fazer agora.
mission_named_has_left = { $name } saiu da missão.
mission_named_is_down = { $name } não tem mais pontos de vida. Cure ou permita um descanso antes.
mission_bad_difficulty = "{ $typed }" não é uma dificuldade. Use uma destas: { $words }, ou um número de −10 a +10.
mission_unsigned_difficulty = Escreva -{ $number } para dificultar o teste, ou +{ $number } para facilitar.
mission_not_in_squad = Esse personagem não está no esquadrão.
mission_has_left = Esse personagem saiu da missão.
mission_is_down = Esse personagem não tem mais pontos de vida, e nada pode fazer até o Mestre curá-lo ou permitir um descanso.
mission_nobody_standing = Ninguém do esquadrão está em pé. Cure alguém, permita um descanso ou encerre a missão.
mission_nobody_called = Ninguém no esquadrão se chama "{ $name }".
mission_asked_twice = Um teste cita cada shinobi uma só vez.
mission_approaches = Este teste aceita de 1 a { $most } abordagens, contadas a partir de 0.
mission_no_own_way = Este teste só pode ser feito como foi pedido.
mission_many_checks = Já há { $most } testes abertos. Espere por eles ou suspenda-os.
mission_not_your_check = Esse teste não espera por você.
mission_foe_at_the_start = Uma missão começa só com o esquadrão. Os personagens do Mestre entram nas batalhas.
mission_no_squad = Uma missão precisa de pelo menos um shinobi. Toque em **Entrar** para trazer um.
mission_squad_full = O esquadrão comporta { $most } shinobi e já está completo.
mission_in_a_battle = Isso terá de esperar o fim da batalha.
mission_mustering = Uma batalha está sendo preparada. Comece-a ou suspenda-a antes.
mission_no_battle = O esquadrão não está em batalha.
mission_no_muster = Nenhuma batalha está sendo preparada. Use **Iniciar batalha**.
mission_no_foes = Ainda não há com quem lutar. Adicione um inimigo antes.
mission_nothing_to_call_off = Não há teste aberto nem batalha à espera para suspender.
mission_nothing_to_correct = Fora de batalha não há o que corrigir. O **Painel do Mestre** pode ferir e curar.

mission_replace_ask = Jogar essa missão no lugar da sua? Seu título e suas instruções ficam por uma semana em **Textos não enviados**, no cartão inicial.
mission_check_is_open = Ainda há um teste aberto, e uma batalha o suspenderia. Espere as rolagens ou toque em **Suspender** no Painel do Mestre.
