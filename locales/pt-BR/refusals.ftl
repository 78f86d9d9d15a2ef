game_over = Este jogo acabou.
not_started = O jogo ainda não começou.
already_started = O jogo já começou.
already_done = Isso já foi feito.
not_now = Não dá para fazer isso agora.
not_your_turn = É a vez de outra pessoa.
not_standing = Só dá para escolher quem está em pé.
move_of_another = Agora joga { $person }, com { $name }. Você receberá um aviso na sua vez.
move_of_the_bot = Esta jogada é do bot.
gm_only = Só o Mestre pode fazer isso.
gm_is_another = Isso cabe ao Mestre deste jogo, { $person }. Um administrador do servidor pode nomear outro com `/game gm`.
gm_until_away = Isso cabe ao Mestre, { $person }. Se o jogo ficar { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
} à sua espera, qualquer um da mesa poderá fazer isso.
voice_of_another = Você não pode falar como { $name }.
voice_unknown = Nenhum personagem seu aqui se chama { $name }. Você pode falar como { $own }; só o Mestre pode usar qualquer nome.
host_only = Isso cabe ao anfitrião, { $person }. Após { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
} de ausência, qualquer um que tenha entrado poderá fazer isso.
end_not_yours = Só o anfitrião, { $person }, o Mestre ou um administrador do servidor pode encerrar este jogo.
not_at_table = Você não tem lugar neste jogo. Fique à vontade para assistir e conversar.
cheered_already = Você pode aplaudir cada postagem uma vez, e nunca as suas.
no_seat = Você não tem personagem neste jogo.
join_first = Entre primeiro.
already_played = Você já teve seu lugar neste jogo, como { $name }. O Mestre pode lhe passar outro.
already_joined = Você já entrou, como { $name }.
seat_taken = { $person } ocupa esse lugar.
no_such_game = Esse jogo não é deste servidor, ou não existe mais.
no_game_here = Nenhum jogo foi jogado aqui. Use isto no tópico de um jogo, ou comece um com `/tower enter`. `/game list` mostra os seus.
no_game_called = Nenhum jogo seu aqui se chama "{ $name }". `/game list` mostra todos.
one_game_here = Já há um jogo em andamento aqui. Comece o seu em outro canal, e ele terá um tópico próprio.
unknown_control = Não conheço esse controle.
control_was_old = -# Esse botão é de uma versão anterior do Pagoda, então aqui está o cartão atual.
unknown_control_here = Isso é de uma versão anterior do Pagoda, então nada foi feito. { $in_a_game ->
    [true] O cartão atual do jogo está lá embaixo.
   *[false] `/play` leva a tudo.
}
unknown_command = Não tenho mais esse comando. `/help` lista os que tenho.
bad_option = Uma dessas opções tem um valor que não posso usar.
out_of_range = Esse valor deve ser de { $least } a { $most }.
too_long = { $field } tem { $length } caracteres, e o máximo é { $limit }.
blank = { $field } não pode ficar em branco.
sheet_gone = Essa ficha não é sua, ou foi aposentada.
sheet_name_taken = Você já tem um { $character } chamado { $name }. Escolha outro nome.
no_sheet_called = Você não tem nenhum { $character } chamado { $name } aqui. { $command } mostra os seus.
limit_sheets = Você tem { $most } fichas deste tipo, que é o limite. Aposente uma para abrir espaço.
limit_games_player = Você é anfitrião de { $most } jogos inacabados aqui, que é o limite. Termine um, ou encerre-o pelo botão **Mais**.
limit_games_server = Este servidor tem { $most } jogos em andamento, que é o limite.
limit_presses = Foi um pouco rápido demais. Tente de novo em um segundo.

not_unicode = A linha { $line } não é texto UTF-8. Salve o arquivo em UTF-8.
file_too_large = O arquivo passa do limite de { $kib } KiB.
newer_file = Ele vem de uma versão mais nova do Pagoda.
unknown_game = Não existe o jogo "{ $name }"; use { $known }.
unknown_character = Ninguém no elenco se chama "{ $name }".
unknown_technique = Não existe a técnica "{ $name }".
unknown_step = Não existe o passo "{ $name }".
missing_key = Falta "{ $key }".
bad_key = "{ $key }" não pode ser { $value }.
misread_value = { $kind ->
    [number] Deve ser um número inteiro, sem aspas.
    [range] O número é grande ou pequeno demais.
    [text] Deve ser um texto entre aspas.
    [flag] Deve ser true ou false.
    [list] Deve ser uma lista.
    [keys] Deve ser um grupo de chaves, cada uma com o seu valor.
   *[other] Não pode ter esse valor.
}
misread_length = A lista deve ter { $count } itens.
misread_leading_zero = Um número não pode começar com 0.
misread_word = "{ $word }" não vale aqui. Use uma destas opções: { $known }.
too_many_values = Contém mais de { $most } valores.
bad_face = Um dado vai de 1 a 6, e não mostra { $face }.
name_twice = O nome "{ $name }" já está em uso: os nomes devem ser únicos, e "Tower" e "GM" são reservados.
start_first = O primeiro passo deve ser "start".
too_few_dice = Faltam dados: lista { $listed } e rola { $rolled }.
too_many_dice = Sobram dados: lista { $listed } e rola { $rolled }.
hidden_missing = O passo revela algo, então seu "hidden" precisa de uma face de 1 a 6 em "{ $label }".
hidden_unused = Seu "hidden" lista "{ $label }", que o passo não revela.

nothing_to_undo = Não há jogada sua para desfazer.
nothing_to_plan = Você não tem turno para planejar agora.
lapse_hurt = Você se feriu desde então.
lapse_target_down = Seu alvo não está mais em pé.
lapse_countered = O outro lado anulou o que quer que você declare.
lapse_not_allowed = As regras não permitem isso na situação atual.
lapse_overtaken = A luta que você planejou já acabou para você.
lapse_undone = A jogada anterior foi desfeita.
lapse_expired = Ele tem mais de { $days } { $days ->
    [0] dias
    [one] dia
   *[other] dias
}.
undo_too_old = Este jogo ficou 30 dias parado, então as jogadas anteriores não podem mais ser desfeitas.
undo_overtaken = O jogo mudou bem na hora do seu pedido, então nada mais foi desfeito. Veja o cartão e peça de novo, se ainda quiser.
undo_asked_already = Já há um pedido para desfazer.
undo_not_yours = Quem decide isso são os outros jogadores, ou um Mestre sem personagem.
no_undo_asked = Ninguém está pedindo para desfazer agora.
nothing_said = Não havia texto nenhum.
not_your_message = Essa mensagem é de outra pessoa. Só quem a escreveu pode pô-la na história.
message_claimed = Essa mensagem já foi reivindicada, e isso só pode ser feito uma vez.
message_has_no_text = Essa mensagem não tem texto. A história só aceita palavras.
words_gone = Esse texto já foi usado, ou esperou demais. Escreva de novo.
moment_not_yours = Esse momento cabe a outra pessoa narrar, ou já passou.
nothing_to_reword = Você não tem textos nesta história.
narration_gone = Esse texto não está mais na história.
limit_local_players = Esta máquina já tem { $most } jogadores, que é o máximo.
player_name_taken = Outro jogador já se chama { $name }.
gm_bad_value = "{ $typed }" não é um número inteiro.
gm_which_seat = Indique o lugar, com a opção seat.
gm_needs = Isso também exige a opção { $option }.
gm_needs_person = Isso também exige a opção person, com uma pessoa que não seja bot.
edit_would_heal = { $name } está morrendo, e editar não cura nada. Descanse antes, se a história permitir.
edit_would_fell = Com os ferimentos que tem, { $name } ficaria à beira da morte. Descanse antes, se a história permitir.
rest_in_game = { $name } só pode descansar quando a batalha ou missão em { $thread } acabar. Em uma missão, o Mestre pode permitir que o esquadrão descanse.
needs_a_server = Isso exige um servidor. Aqui somos só nós dois.
managers_only = Só quem pode gerenciar o servidor pode mudar os ajustes dele.
wrong_channel = Neste servidor, os jogos começam em { $channels }.
bad_duration = "{ $typed }" não é uma duração de 1 minuto a 90 dias. Tente 36h, 2 dias ou 1d 12h.
bad_date = Não consigo ler "{ $typed }" como um dia. { $numbers ->
    [true] Escreva o dia e depois o mês, como em 18/01/2027.
   *[false] Informe um só dia, sem hora, ou uma duração.
} Tente 3 jan, 2027-01-03, segunda ou 5 dias.
wrong_weekday = "{ $typed }" indica dois dias, pois essa data é { $weekday }. Informe só um deles.
date_out_of_reach = "{ $typed }" não cai nos próximos 90 dias.
not_away = Você não está ausente. Diga quando volta, com a opção away.
bad_hours = Não tenho certeza de que horário "{ $typed }" indica. Tente 22-8, 22:30-07:00 ou 22 às 8.
bad_time_zone = Não conheço o fuso horário "{ $typed }". Você quis dizer: { $like }? Se não, tente uma cidade maior com o mesmo horário.
reminders_out_of_order = O primeiro lembrete deve vir antes do segundo, que chega após { $second }.
limit_channels = A lista aceita no máximo { $most } canais.

file_elsewhere = Só busco arquivos no próprio Discord. Anexe o arquivo ao comando.
file_not_fetched = Não consegui buscar esse arquivo. Anexe-o de novo.
import_gone = Essa importação expirou. Importe o arquivo de novo.
upload_gone = Essa imagem expirou. Envie de novo.
no_file = Nenhum arquivo chegou, ou ele estava vazio.
portraits_are_off = Este servidor desativou os retratos.
portrait_not_a_picture = Isso não é uma imagem PNG, JPEG, WebP ou GIF. Uma captura de tela serve.
portrait_damaged = Essa imagem está danificada ou incompleta, e não consigo lê-la. Uma captura de tela serve.
portrait_too_many_pixels = Essa imagem tem { $width } por { $height } pixels, e aceito no máximo { $millions } megapixels. Uma captura de tela serve.
portrait_too_heavy = Abrir essa imagem exigiria memória demais. Uma captura de tela serve.
portrait_heavy_kind = Essa imagem tem { $width } por { $height } pixels. É { $kind ->
    [progressive] um JPEG progressivo
    [webp] um WebP
    [gif] um GIF
   *[other] um PNG com transparência ou alta profundidade de cor
}, que exige mais memória para abrir, então aceito no máximo { $millions } megapixels. Uma cópia menor ou uma captura de tela serve.
portrait_cut_short = Essa imagem está incompleta: o arquivo acaba antes dela. Envie o arquivo inteiro ou uma captura de tela.
portrait_which = Vários personagens chamados { $name } têm retrato. Escolha uma das sugestões.
no_portrait_called = Nenhum personagem chamado { $name } tem retrato aqui.
sheet_bad_portrait = O "portrait" dessa ficha não é uma imagem completa. Apague essa linha ou exporte a ficha de novo.
sheet_bad_line = Linha { $line }: { $cause }
sheet_unclosed = Linha { $line }: há aspas que abrem e não fecham.
sheet_cut_short = Essa ficha está vazia, ou falta o final dela.
sheet_not_json = Linha { $line }: aqui ou logo acima, falta ou sobra vírgula, dois-pontos, colchete ou aspas.
sheet_bad_value = Não dá para ler essa ficha: { $cause }
sheet_key_twice = "{ $key }" aparece duas vezes.
sheet_unknown_key = uma ficha não tem a chave "{ $key }".
sheet_not_a_number = "{ $key }" deve ser um número inteiro pequeno, sem aspas.
sheet_other_game = Essa ficha é de "{ $game }", não de "{ $wanted }".
verify_no_seed = O registro não tem semente: foi gerado antes do fim do jogo.
verify_seed = A semente não confere com o compromisso.
verify_die = O dado { $place } mostra { $face }, mas a semente dá { $sealed }.
verify_hidden = A face oculta em "{ $label }" consta como { $face }, mas a semente dá { $sealed }.
verify_gap = O próximo dado da semente é o número { $expected }, mas esta rolagem começa no { $found }.
verify_digest = O elenco ou as jogadas não são os que geraram o hash.
verified =
    O registro confere: { $steps } { $steps ->
        [0] passos
        [one] passo
       *[other] passos
    }, { $dice } { $dice ->
        [0] dados
        [one] dado
       *[other] dados
    }, { $undone } { $undone ->
        [0] rolagens desfeitas
        [one] rolagem desfeita
       *[other] rolagens desfeitas
    }.
    Compare com a primeira e a última postagem do jogo:
    compromisso { $commitment }
    hash        { $digest }
