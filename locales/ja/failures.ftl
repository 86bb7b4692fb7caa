failure-bad-upload = このゲームはルームに移せません。{ $why }。
failure-storage = 現在サーバーに保存できません。{ $error }。ここまでのプレイは失われません。
failure-bad-token = トークンは32～128文字のランダムな文字列です。
failure-bad-id = コマンドIDは1～{ $most }文字の印字可能な文字列です。
failure-already-seated = この端末にはすでに席があります。別の端末でリンクを開いてください。
failure-link-used = この席のリンクは使用済みか期限切れです。作り直すか、ほかのプレイヤーに席を渡してもらってください。
failure-move-failed = サーバーがその操作を実行できませんでした。ゲームは元のままです。
failure-no-room = ルーム{ $code }はありません。コードを確認するか、新しいリンクをもらってください。ルームは{ $days }日間プレイがないと削除されます。
failure-unreadable = このルームを開けません。{ $why }。データはそのまま残してあります。
failure-limit-requests = サーバーの上限（1アドレスにつき毎分{ $limit }リクエスト）に達しました。
failure-limit-rooms = サーバーの上限（ルーム{ $limit }件）に達しました。
failure-limit-new-rooms = サーバーの上限（1アドレスにつきルーム作成は毎分{ $limit }件）に達しました。
failure-limit-guesses = サーバーの上限（1アドレスにつきコードの間違いは毎分{ $limit }回）に達しました。
failure-limit-commands = サーバーの上限（1ルームにつき{ $limit }コマンド）に達しました。
failure-limit-watchers = サーバーの上限（1ルームにつき{ $limit }接続）に達しました。
failure-limit-sockets = サーバーの上限（{ $limit }ソケット）に達しました。
failure-limit-own-sockets = サーバーの上限（1アドレスにつき{ $limit }ソケット）に達しました。
failure-limit-stored =
    サーバーの上限（1アドレスにつき{ $what ->
        [uploads] ゲームのアップロード
        [chat] チャット
       *[play] プレイ
    }は1日{ $limit } MB）に達しました。
failure-limit-open-rooms = サーバーの上限（1アドレスが開けるルームは合計{ $limit } MB）に達しました。
failure-limit-own-connections = サーバーの上限（1ルームに1人{ $limit }接続）に達しました。
failure-limit-room-size = サーバーの上限（1ゲームにつき{ $limit } KB）に達しました。
failure-removed = 退出させられました。ルームはロックされているため、ホストが解除するまで戻れません。
failure-malformed = リクエストを読み取れません：{ $why }
failure-cut-short = リクエストが途中で切れました。
failure-slow = リクエストの到着に{ $seconds }秒以上かかりました。
failure-too-large = リクエストが上限の{ $limit } KBを超えています。
failure-origin = ソケットのOriginがこのサイトではありません。プロキシはHostヘッダーを転送する必要があります。
failure-not-a-socket = このアドレスはWebSocket用です：{ $why }
failure-watch-first = 最初のメッセージで、見るルームを指定してください。
failure-message-too-large = メッセージは{ $limit } KBまでです。
failure-message-malformed = メッセージを読み取れません：{ $why }
failure-unreachable = サーバーにつながりません。接続を確認してください。
failure-outdated = Stragglersの新しいバージョンがあります。再読み込みして続けてください。
failure-limit-connections = サーバーの上限（1アドレスにつき{ $limit }接続）に達しました。
failure-limit-receiving =
    サーバーの上限（受信中のリクエストは{ $whose ->
        [address] 1アドレスにつき
       *[server] 全体で
    }{ $limit } MB）に達しました。
failure-limit-sending =
    サーバーの上限（読み取り待ちの応答は{ $whose ->
        [address] 1アドレスにつき
       *[server] 全体で
    }{ $limit } MB）に達しました。
store-full = ディスクが満杯です
store-failing = ディスクに書き込めません。満杯の可能性があります
store-locked = 別のプログラムがデータベースをロックしています
store-read-only = データベースのファイルかフォルダに書き込めません
store-closed = データベースは閉じられています
store-silent = データベースが応答しません
store-refused = PostgreSQLからの応答：{ $message }
store-unreachable = データベースにつながりません（{ $why }）
