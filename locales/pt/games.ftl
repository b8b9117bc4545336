games-title = Partidas
games-count =
    { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    }
games-count-studies =
    { $studies ->
        [0] { $studies } estudos
        [one] { $studies } estudo
       *[other] { $studies } estudos
    }
games-count-both = { games-count }, { games-count-studies }
games-none = Toda partida que você joga e todo estudo que você cria ficam guardados aqui.
games-none-fit = Nada combina com estes filtros.
games-variant = Modo
games-all-variants = Todos os modos
games-result = Resultado
games-all-results = Todo resultado
games-filter-unfinished = Inacabadas
games-filter-won = Você venceu
games-filter-lost = Você perdeu
games-filter-drawn = Empates
games-filter-two-people = Duas pessoas
games-filter-by-link = Por link
games-filter-studies = Estudos
games-show-more = Mostrar mais
games-delete = Excluir
games-deleted = Item excluído
games-undo = Desfazer
games-delete-listed = Excluir as partidas da lista
games-save-backup = Salvar um backup
games-restore-backup = Restaurar um backup
games-keeping = Como guardar
games-keeping-here = Partidas, estudos, resultados e ajustes ficam guardados só neste navegador. Um arquivo de backup contém tudo isso.
games-keeping-safari = O Safari pode apagar um site que fica uma semana sem uso, a menos que ele esteja na Tela de Início. Lá ele começa vazio, então salve antes um backup aqui e restaure lá.

games-of-two-people =
    { $result ->
        [won] Vitória de X
        [lost] Vitória de O
        [drawn] Empate
       *[unfinished] Inacabada
    }
games-against =
    { $result ->
        [won] Você venceu { $opponent }
        [lost] Você perdeu para { $opponent }
        [drawn] Você empatou com { $opponent }
       *[unfinished] Inacabada: você contra { $opponent }
    }
games-of-computers =
    { $result ->
        [won] { $x } venceu { $o }
        [lost] { $x } perdeu para { $o }
        [drawn] { $x } empatou com { $o }
       *[unfinished] Inacabada: { $x } contra { $o }
    }
games-with-friend =
    { $result ->
        [won] Você venceu { $friend }
        [lost] Você perdeu para { $friend }
        [drawn] Você empatou com { $friend }
        [waiting] Vez de { $friend }
       *[unfinished] Sua vez contra { $friend }
    }
games-with-a-friend =
    { $result ->
        [won] Você venceu seu amigo
        [lost] Você perdeu para seu amigo
        [drawn] Você empatou com seu amigo
        [waiting] Vez do seu amigo
       *[unfinished] Sua vez contra seu amigo
    }
games-moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
games-remark =
    { $remark ->
        [by-link] por link
        [unsent] falta enviar
        [hints] com dicas
        [undo] com jogada desfeita
        [rule-changed] regra alterada
        [players-changed] jogadores alterados
       *[unscored] fora do placar
    }
games-study = Estudo
study-untitled =
    { $variant ->
        [classic] Estudo do Clássico
        [nested] Estudo do Aninhado
       *[ultimate] Estudo do Supremo
    }

delete-games =
    { $count ->
        [one] Excluir { $count } partida?
       *[other] Excluir { $count } partidas?
    }
delete-games-yes =
    { $count ->
        [one] Excluir { $count } partida
       *[other] Excluir { $count } partidas
    }
delete-games-done =
    { $count ->
        [0] { $count } partidas excluídas.
        [one] { $count } partida excluída.
       *[other] { $count } partidas excluídas.
    }
delete-cancel = Cancelar
delete-rating = Seu rating no { $variant } iria de { $from } para { $to }.
delete-rating-lost = Seu rating de { $from } no { $variant } sumiria.
delete-score-against =
    Seu placar como { $side } contra { $opponent } no { $variant } perderia { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }.
delete-score-computers =
    O placar de { $x } contra { $o } no { $variant } perderia { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }.
delete-score-by-link =
    Seu placar por link no { $variant } perderia { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }.
delete-score-two-people =
    O placar entre duas pessoas no { $variant } perderia { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }.
delete-other-scores =
    { $count ->
        [one] Mais { $count } placar também mudaria.
       *[other] Mais { $count } placares também mudariam.
    }
discard-damage =
    { $count ->
        [one] Descartar { $count } item danificado?
       *[other] Descartar { $count } itens danificados?
    }
discard-damage-consequence = Placares, ratings e séries que dependiam do que for descartado ficam como aparecem agora, sem mais avisos.
discard-damage-yes = Descartar
discard-damage-done =
    { $count ->
        [one] { $count } item danificado foi descartado.
       *[other] { $count } itens danificados foram descartados.
    }

games-damage-remedy = Restaurar um backup anterior conserta isso. Até lá, o que está danificado fica no armazenamento e em todo backup que você salvar.
games-discard-damage = Descartar o que está danificado
games-damaged =
    { $kind ->
        [game] { $count ->
            [one] Não foi possível ler { $count } partida guardada.
           *[other] Não foi possível ler { $count } partidas guardadas.
        }
        [study] { $count ->
            [one] Não foi possível ler { $count } estudo.
           *[other] Não foi possível ler { $count } estudos.
        }
        [puzzle] { $count ->
            [one] Não foi possível ler { $count } resultado de desafio.
           *[other] Não foi possível ler { $count } resultados de desafios.
        }
        [daily] { $count ->
            [one] Não foi possível ler { $count } dia da sua série.
           *[other] Não foi possível ler { $count } dias da sua série.
        }
        [setting] { $count ->
            [one] Não foi possível ler { $count } ajuste.
           *[other] Não foi possível ler { $count } ajustes.
        }
        [score] { $count ->
            [one] Não foi possível ler { $count } placar anterior.
           *[other] Não foi possível ler { $count } placares anteriores.
        }
        [review] { $count ->
            [one] Não foi possível ler { $count } revisão.
           *[other] Não foi possível ler { $count } revisões.
        }
       *[other] { $count ->
            [one] Não foi possível ler { $count } outro item.
           *[other] Não foi possível ler { $count } outros itens.
        }
    }
restore-added =
    { $kind ->
        [game] { $count ->
            [one] { $count } partida foi restaurada.
           *[other] { $count } partidas foram restauradas.
        }
        [study] { $count ->
            [one] { $count } estudo foi restaurado.
           *[other] { $count } estudos foram restaurados.
        }
        [puzzle] { $count ->
            [one] { $count } resultado de desafio foi restaurado.
           *[other] { $count } resultados de desafios foram restaurados.
        }
        [daily] { $count ->
            [one] { $count } dia da sua série foi restaurado.
           *[other] { $count } dias da sua série foram restaurados.
        }
        [setting] { $count ->
            [one] { $count } ajuste foi restaurado.
           *[other] { $count } ajustes foram restaurados.
        }
        [score] { $count ->
            [one] { $count } placar anterior foi restaurado.
           *[other] { $count } placares anteriores foram restaurados.
        }
        [review] { $count ->
            [one] { $count } revisão foi restaurada.
           *[other] { $count } revisões foram restauradas.
        }
       *[other] { $count ->
            [one] { $count } outro item foi restaurado.
           *[other] { $count } outros itens foram restaurados.
        }
    }
restore-updated =
    { $kind ->
        [game] { $count ->
            [one] { $count } partida foi atualizada.
           *[other] { $count } partidas foram atualizadas.
        }
       *[study] { $count ->
            [one] { $count } estudo foi atualizado.
           *[other] { $count } estudos foram atualizados.
        }
    }
restore-repaired =
    { $kind ->
        [game] { $count ->
            [one] { $count } partida foi consertada.
           *[other] { $count } partidas foram consertadas.
        }
        [study] { $count ->
            [one] { $count } estudo foi consertado.
           *[other] { $count } estudos foram consertados.
        }
        [puzzle] { $count ->
            [one] { $count } resultado de desafio foi consertado.
           *[other] { $count } resultados de desafios foram consertados.
        }
        [daily] { $count ->
            [one] { $count } dia da sua série foi consertado.
           *[other] { $count } dias da sua série foram consertados.
        }
        [setting] { $count ->
            [one] { $count } ajuste foi consertado.
           *[other] { $count } ajustes foram consertados.
        }
        [score] { $count ->
            [one] { $count } placar anterior foi consertado.
           *[other] { $count } placares anteriores foram consertados.
        }
        [review] { $count ->
            [one] { $count } revisão foi consertada.
           *[other] { $count } revisões foram consertadas.
        }
       *[other] { $count ->
            [one] { $count } outro item foi consertado.
           *[other] { $count } outros itens foram consertados.
        }
    }
restore-no-room =
    { $kind ->
        [game] { $count ->
            [one] Faltou espaço para a partida mais antiga.
           *[other] Faltou espaço para as { $count } partidas mais antigas.
        }
        [study] { $count ->
            [one] Faltou espaço para { $count } estudo.
           *[other] Faltou espaço para { $count } estudos.
        }
        [puzzle] { $count ->
            [one] Faltou espaço para { $count } resultado de desafio.
           *[other] Faltou espaço para { $count } resultados de desafios.
        }
        [daily] { $count ->
            [one] Faltou espaço para { $count } dia da sua série.
           *[other] Faltou espaço para { $count } dias da sua série.
        }
        [setting] { $count ->
            [one] Faltou espaço para { $count } ajuste.
           *[other] Faltou espaço para { $count } ajustes.
        }
        [score] { $count ->
            [one] Faltou espaço para { $count } placar anterior.
           *[other] Faltou espaço para { $count } placares anteriores.
        }
        [review] { $count ->
            [one] Faltou espaço para { $count } revisão.
           *[other] Faltou espaço para { $count } revisões.
        }
       *[other] { $count ->
            [one] Faltou espaço para { $count } outro item.
           *[other] Faltou espaço para { $count } outros itens.
        }
    }
restore-make-room = O armazenamento do navegador está cheio ou bloqueado. Guarde o arquivo: ele ainda tem o que ficou de fora.
restore-unreadable =
    { $count ->
        [one] Ficou de fora { $count } item que está danificado no arquivo.
       *[other] Ficaram de fora { $count } itens que estão danificados no arquivo.
    }
restore-outdated =
    { $count ->
        [one] Ficou de fora { $count } item que mudou aqui. Ele continua como está.
       *[other] Ficaram de fora { $count } itens que mudaram aqui. Eles continuam como estão.
    }
restore-here =
    { $count ->
        [one] { $count } item já estava aqui.
       *[other] { $count } itens já estavam aqui.
    }
restore-all-here = Tudo o que há nesse arquivo já está aqui.
restore-empty = Esse arquivo de backup está vazio.
restore-nothing = Nada foi restaurado.
restore-running = Restaurando…
restore-ended = A restauração terminou. Veja em Partidas o que ela trouxe.
restore-interrupted = A restauração foi interrompida. Escolha o arquivo de novo para terminar.
restore-not-a-backup = Esse arquivo não é um backup do Ninefold.
restore-cut-off = Esse arquivo de backup está cortado. Nada mudou.
restore-garbled = Esse arquivo de backup está corrompido. Nada mudou.
restore-newer = Esse arquivo é de um Ninefold mais novo. Recarregue para atualizar.
restore-file-unreadable = Não foi possível ler esse arquivo.

warning-unsaved =
    { $subject ->
        [score] Este placar conta um resultado que não foi salvo.
        [rating] Este rating pode contar uma partida que não foi salva.
        [puzzle-rating] Este rating conta um desafio que não foi salvo.
        [streak] Esta série conta um dia que não foi salvo.
        [progress] Parte deste progresso não foi salva.
        [settings] Um ajuste não foi salvo e só vale nesta aba.
        [game] Esta partida não foi salva e só existe nesta aba.
       *[study] As últimas mudanças deste estudo não foram salvas e só existem nesta aba.
    }
warning-damaged =
    { $subject ->
        [score] Podem faltar resultados neste placar: alguns dos guardados estão danificados.
        [rating] Podem faltar partidas neste rating: algumas das guardadas estão danificadas.
        [puzzle-rating] Faltam neste rating os desafios cujos resultados guardados estão danificados.
        [streak] Podem faltar dias nesta série: alguns dos guardados estão danificados.
        [progress] Parte do progresso guardado está danificada e não aparece aqui.
        [settings] Um ajuste guardado está danificado e, por enquanto, usa o padrão.
        [game] Uma versão guardada desta partida está danificada, então podem faltar as últimas jogadas.
       *[study] Uma versão guardada deste estudo está danificada, então podem faltar as últimas mudanças.
    }

notice-not-saved = As partidas não estão sendo salvas: o armazenamento do navegador está cheio ou bloqueado.
notice-damaged = Parte do que está guardado foi danificada. Um arquivo de backup pode consertar isso.
notice-see-damage = Ver o que está danificado
notice-damaged-save = Não foi possível ler parte de uns dados antigos. Ela ficou como estava, e o resto está aqui.
notice-moved = O Ninefold mudou de endereço. Suas partidas ficam aqui, então salve um backup e restaure lá.
notice-leave = Ir para o novo endereço
notice-bad-link = Não foi possível abrir o link: { $cause }.
notice-engine-keeps-failing = O motor não está funcionando, então não há dicas nem computador. Duas pessoas ainda podem jogar.
notice-try-again = Tentar de novo
notice-no-simd = Este navegador não tem WebAssembly SIMD, necessário para as dicas e o computador. Duas pessoas ainda podem jogar.
