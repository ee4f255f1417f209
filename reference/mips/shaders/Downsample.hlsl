// One mip level from the level above. After a change, build the target mipgen-shaders.

cbuffer MipConstants : register(b0)
{
    uint2 sourceSize;
    float2 inverseSourceSize;
    uint slice;
};

// A view of the level above only. An sRGB view decodes on load, so the average is in linear light.
Texture2DArray<float4> source : register(t0);

// One triangle that covers the target, with no vertex buffer.
float4 FullScreenVS(uint vertex : SV_VertexID) : SV_Position
{
    float2 corner = float2(vertex & 1, vertex >> 1);
    return float4(corner * 4.0 - 1.0, 0.0, 1.0);
}

// The shares of source texels 2i, 2i+1 and 2i+2 in target texel i, along one axis. An odd size 2n+1 shrinks
// to n, so each target texel covers 2 + 1/n source texels, and its footprint slides as i grows.
float3 AreaWeights(uint i, uint size, float inverseSize)
{
    if (size == 1)
        return float3(1.0, 0.0, 0.0);
    if ((size & 1) == 0)
        return float3(0.5, 0.5, 0.0);
    uint n = size >> 1;
    return float3(n - i, n, i + 1) * inverseSize;
}

// Texels of no weight are skipped and not multiplied, since zero times infinity is NaN.
float4 FilterRow(uint x, uint y, float3 weights)
{
    float4 sum = weights.x * source.Load(int4(x, y, slice, 0));
    if (weights.y > 0.0)
        sum += weights.y * source.Load(int4(x + 1, y, slice, 0));
    if (weights.z > 0.0)
        sum += weights.z * source.Load(int4(x + 2, y, slice, 0));
    return sum;
}

float4 DownsamplePS(float4 position : SV_Position) : SV_Target
{
    uint2 target = uint2(position.xy);
    uint2 first = target * 2;
    float3 columns = AreaWeights(target.x, sourceSize.x, inverseSourceSize.x);
    float3 rows = AreaWeights(target.y, sourceSize.y, inverseSourceSize.y);

    float4 sum = rows.x * FilterRow(first.x, first.y, columns);
    if (rows.y > 0.0)
        sum += rows.y * FilterRow(first.x, first.y + 1, columns);
    if (rows.z > 0.0)
        sum += rows.z * FilterRow(first.x, first.y + 2, columns);
    return sum;
}
