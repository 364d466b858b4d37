SMALL_PHONE = {"width": 360, "height": 640}
PHONE = {"width": 390, "height": 844}
PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
TABLET = {"width": 768, "height": 1024}
DESKTOP = {"width": 1440, "height": 900}

SIZES = (SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, TABLET, DESKTOP)
