share-escaped = خرجنا أحياء!
share-perished = لم نخرج أحياء
share-rescued = نجونا!
share-stranded = لم تأتِ سفينة لإنقاذنا
share-title = { $headline } · { $game }
    .at = { $headline } · { $place } · { $game }
share-invitation = انضم إلى لعبة «{ $game }»: { $place } · Stragglers
share-workshop-description = اصنع خرائطك وجزرك ورزمك، أو افتح ما صنعه صديق.
