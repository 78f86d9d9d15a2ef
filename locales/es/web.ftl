web_ready = Pagoda está en { $address } (Ctrl+C lo detiene, y todas las partidas se guardan).
web_port_taken = el puerto { $port } está ocupado, quizá por otro `pagoda play --web`. Detenlo o elige otro puerto con --port
web_no_port = no se puede escuchar en el puerto { $port }: { $cause }. Elige otro con --port
web_foreign = Pagoda solo responde a sus propias páginas. Para jugar, pega en la barra de direcciones la que mostró `pagoda play --web`.
web_no_key = Este navegador no tiene la clave de Pagoda. Abre la dirección completa que mostró `pagoda play --web`, que termina con la clave.
web_too_long = Es demasiado largo para enviarlo. Acórtalo, o cancela y se conservará.
web_not_found = Esa partida o página no existe en este equipo.
web_unreachable = Pagoda no está en marcha. Vuelve a iniciarlo y esta página seguirá, con lo que has escrito.
web_welcome = Estas son las tarjetas que Pagoda muestra en Discord. Para probar una partida en grupo, añade jugadores desde tu nombre, arriba.
web_skip = Saltar a la tarjeta
web_threads = Hilos
web_home_about = Empieza una partida o crea un personaje
web_your_move = Te toca
web_waiting_for = En espera: { $names }
web_play_as = Jugar como { $name }
web_playing_as = Juegas como
web_awaited = le toca
web_add_player = Añadir jugador
web_rename = Cambiar mi nombre
web_story = La historia
web_card = La tarjeta activa
web_private = Solo tú ves esto
web_public = Visible para todos
web_dismiss = Cerrar
web_send = Enviar
web_cancel = Cancelar
web_open_game = Abrir
web_highlighted = , opción sugerida
web_boxes = { $unmarked } de { $all }
web_die = { $pips } { $hit ->
    [true] acierto
   *[false] fallo
}
web_earlier = Ver la historia desde el principio
