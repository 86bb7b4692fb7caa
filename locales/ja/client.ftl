server-silent = サーバーが応答しません。接続を確認してください。
seat-not-kept = ストレージが使えないか満杯のため、このブラウザは席を覚えておけません。ページを閉じたら、ほかのプレイヤーに席を戻してもらう必要があります。
chat-unsent = 送信待ち
move-still-waiting = 前の操作を送信中です。表示されるまでお待ちください。
move-replaced = 最初の操作が届いていなければ、代わりにこの操作を行います。
move-first-went-through = 最初の操作が届いていたため、この操作は行いませんでした。
move-expired = 未送信の内容は前のゲームのものだったため、送りませんでした。
move-refused-in-room = ルーム{ $code }は送った内容を受け付けませんでした。{ $why }
moves-dropped = { $why }それを前提にした続く{ $count }件の操作も取り消されました。
game-not-here = このゲームはこのブラウザに保存されていません。1台で遊んだゲームはその端末に残ります。移すには書き出してください。
game-storage-blocked = ブラウザのストレージが使えないため、保存したゲームを開けません。このサイトのデータ保存を許可して、再読み込みしてください。
game-unreadable = このゲームを開けません。{ $why }。データは残してあり、ホームから書き出せます。
game-not-open = このゲームを開けません。
game-parted = このゲームは別のタブで先に進みました。ここで遊んだ分は、別のゲームとして棚に残ります。
creation-untitled =
    無題の{ $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }
file-unreadable-game = 読めないゲーム
file-backup = stragglers バックアップ { $date }
file-over-kilobytes = 上限の{ $limit } KBを超えています
file-over-megabytes = 上限の{ $limit } MBを超えています
file-unreadable = ブラウザで読み取れません
storage-unreadable = 今はブラウザのストレージを読み取れません
creation-deleted = 削除されています。ホームの「{ shelf-recently-deleted }」から元に戻せます
packed-old-browser = このブラウザは古いため、この種のリンクに対応していません。ファイルを使ってください
packed-broken = 途中で切れているか、壊れています。リンク全体かファイルを送ってもらってください
backup-not-one = Stragglersのバックアップではありません
backup-is-a-game = ゲーム1件のファイルです。「ゲームを読み込む」を使ってください
import-is-a-backup = バックアップなので、「{ shelf-restore }」を使ってください
backup-cut-short = 途中で切れていて、末尾がありません
backup-garbled = { $line }行目の{ $column }文字目が壊れています
backup-newer = 新しいStragglersで作られています。アプリを更新してください
