shelf-title = あなたのゲーム
shelf-empty = 遊んだゲームは自動で保存され、ここに並びます。
shelf-not-read = 今はブラウザのストレージを読み取れないため、保存されているものを表示できません。何も削除していません。
shelf-import = ゲームを読み込む
shelf-import-failed = { $file }を読み込めません。{ $why }。
shelf-here-already = そのゲームはすでにここにあります。
shelf-more = もっと見る（あと{ $count }件）
shelf-room = ルーム{ $code }
shelf-unreadable = 開けないゲーム
    .about = データは残してあります。開くと理由がわかります。
shelf-kind =
    { $kind ->
        [map] マップ
        [island] 島
       *[deck] 山札
    }
shelf-return = 戻る
    .label = 戻る：{ $title }
shelf-resume = 再開
    .label = 再開：{ $title }
shelf-reread = 読み返す
    .label = 読み返す：{ $title }
shelf-review = 振り返る
    .label = 振り返る：{ $title }
shelf-open = 開く
    .label = 開くと理由がわかります
shelf-export = { $title }を書き出す
shelf-export-unreadable = 書き出す
shelf-export-failed = このゲームは書き出せません。{ $why }。
shelf-delete = { $title }を削除
shelf-forget = { $title }を棚から外す
shelf-deleted = { $title }を棚から外しました。
shelf-forgotten = { $title }を棚から外しました。あなたの席（ホストならその役割も）は「最近削除した項目」に{ $days }日間残り、そのあと完全に消えます。
shelf-lobby = 開始前
shelf-writing = { $spaces }マス中{ $filled }マス
shelf-escaped = { $sentences }文で脱出（パー{ $par }）
shelf-perished = { $spaces }マス中{ $filled }マスで全滅
shelf-stranded =
    { $letters ->
        [0] ラウンド{ $round }
       *[other] ラウンド{ $round }、{ $letters }文字配置
    }
shelf-rescued = { $rounds }ラウンドで救助
shelf-lost = ラウンド{ $round }で敗北
shelf-moved = ルーム{ $code }へ移動済み
shelf-version = バージョン{ $nth }/{ $count }
shelf-unsent = 送信待ちがあります
shelf-unsaved = 未保存：ブラウザのストレージが使えないか満杯です
shelf-just-now = たった今
shelf-minutes-ago = { $count }分前
shelf-hours-ago = { $count }時間前
shelf-days-ago = { $count }日前
shelf-recently-deleted = 最近削除した項目
shelf-days-left = あと{ $count }日
shelf-put-back = 棚に戻す：{ $title }
    .short = 棚に戻す
shelf-erase = { $title }を今すぐ消去
    .title = 完全に消去しますか？
    .question = { $title }は元に戻せなくなります。
    .question-room = { $title }のあなたの席（ホストならその役割も）は元に戻せなくなります。
    .go-ahead = 消去
shelf-back-up = すべてバックアップ
shelf-back-up-about = バックアップには、ゲーム、記録、作品、ルームの席が入ります。ファイルを持つ人は誰でも、あなたとしてプレイできます。
shelf-restore = 復元
shelf-restore-failed = { $file }を復元できません。{ $why }。
shelf-backed-up = バックアップしました。席の情報が入っているので、人には渡さないでください。
shelf-backed-up-unread = 今はブラウザのストレージを読み取れないため、このバックアップは不完全です。以前のものは残し、あとでもう一度バックアップしてください。
shelf-not-backed-up = バックアップできませんでした。今はブラウザのストレージを読み取れません。
shelf-backed-up-in-part = { $count }件のゲームは読み取れず、バックアップに入っていません。席の情報が入っているので、人には渡さないでください。
shelf-restored-nothing = そのバックアップの内容は、すべてここにあります。
shelf-restored =
    ゲーム{ $games }件、作品{ $creations }件、席{ $seats }件を復元しました。{ $skipped ->
        [0] 上書きしたものはありません。
       *[other] ほかの{ $skipped }件は、壊れているか、そのルームに別の席があるため除きました。
    }
shelf-not-kept = 保存できなかったもの：{ $things }。ブラウザのストレージが使えないか満杯です。ファイルを残しておき、もう一度復元してください。
shelf-count-games = ゲーム{ $count }件
shelf-count-creations = 作品{ $count }件
shelf-count-seats = 席{ $count }件
shelf-count-records = 記録{ $count }件

wiping = 1週間開かないと、Safariがゲームを消すことがあります。
wiping-install = バックアップしてください。ずっと残すには、共有メニューからホーム画面かDockに追加し、そこで復元します。
wiping-last-backup = 前回のバックアップ：{ $when }。
wiping-no-backup = まだバックアップしていません。
