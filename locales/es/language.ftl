-language = Español
language = Idioma
    .about = Salvo el inglés, todos los idiomas están traducidos por un modelo de IA y no los han revisado hablantes nativos.
    .failed = No se pudo descargar el idioma: { $language }. Revisa tu conexión e inténtalo de nuevo.
list-and = { STARTS($second, with: "i í hi hí", unless: "hie hia") ->
        [yes] { $first } e { $second }
       *[no] { $first } y { $second }
    }
list-more = { $first }, { $second }
list-series = { $first }, { $second }
name-suggestions = Glup Clic Ayay Uy Zas Plaf Ups Auch Pum Chof Uf Brrr Plop Puaj Snif Clonc Ejem Achís Cataplum Hip Crac Buah Toing Epa
rules-house-mark = Casera
