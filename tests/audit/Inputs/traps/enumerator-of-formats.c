// BECOMES: IEnumFORMATETC_Release(formats);
#define COBJMACROS
#include "traps.h"
void list_formats(IDataObject *data)
{
    IEnumFORMATETC *formats;
    FORMATETC format;
    if (IDataObject_EnumFormatEtc(data, DATADIR_GET, &formats) != S_OK)
        return;
    while (IEnumFORMATETC_Next(formats, 1, &format, NULL) == S_OK)
        Log("%d", format.cfFormat);
}
