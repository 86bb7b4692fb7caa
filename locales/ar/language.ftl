-language = العربية
language = اللغة
    .about = كل اللغات عدا الإنجليزية ترجمها نموذج آلي، ولم يراجعها ناطقون بها.
    .failed = تعذّر تنزيل { $language }. تحقق من اتصالك وحاول مجددًا.
list-more = { $first } و{ $second }
list-series = { $first }، { $second }
name-suggestions = طقطق آخ أوف ياويلي طاخ دبدب هسهس أح بلبط رجرج يوه خشخش أوبس طرطش كركب تكتك ولول زحلق همهم طخ نطنط آي فرفر قرقع
rules-house-mark = قاعدتنا
