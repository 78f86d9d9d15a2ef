web_ready = O Pagoda está em { $address } (Ctrl+C o encerra, e todos os jogos ficam salvos).
web_port_taken = a porta { $port } está em uso, talvez por outro `pagoda play --web`. Encerre-o ou escolha outra porta com --port
web_no_port = não foi possível escutar na porta { $port }: { $cause }. Escolha outra com --port
web_foreign = O Pagoda só responde às próprias páginas. Para jogar, cole na barra de endereços o endereço que `pagoda play --web` mostrou.
web_no_key = Este navegador não tem a chave do Pagoda. Abra o endereço inteiro que `pagoda play --web` mostrou, que termina com a chave.
web_too_long = Isto é longo demais para enviar. Encurte, ou cancele: o texto fica guardado.
web_not_found = Esse jogo ou página não existe nesta máquina.
web_unreachable = O Pagoda não está rodando. Inicie-o de novo e esta página continua, com o que você digitou.
web_welcome = Estes são os cartões que o Pagoda mostra no Discord. Para testar um jogo em grupo, toque no seu nome, lá em cima, e adicione jogadores.
web_skip = Pular para o cartão
web_threads = Tópicos
web_home_about = Comece um jogo ou crie um personagem
web_your_move = Sua vez
web_waiting_for = Aguardando { $names }
web_play_as = Jogar como { $name }
web_playing_as = Jogando como
web_awaited = na vez
web_add_player = Adicionar jogador
web_rename = Mudar meu nome
web_story = A história
web_card = O cartão atual
web_private = Só você vê isto
web_public = Visível para todos
web_dismiss = Fechar
web_send = Enviar
web_cancel = Cancelar
web_open_game = Abrir
web_highlighted = , sugerido
web_boxes = { $unmarked } de { $all }
web_die = { $pips } { $hit ->
    [true] acerto
   *[false] erro
}
web_earlier = Ver a história desde o começo
